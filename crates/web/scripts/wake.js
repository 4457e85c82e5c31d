// Keeping the screen on while a player thinks.

/** After so long without a touch, the player has put the phone down. */
const IDLE_MILLIS = 5 * 60_000;

export class WakeLock {
  /** @type {Promise<WakeLockSentinel | void> | undefined} */
  #held;
  #isPlaying = false;
  #isPresent = false;
  #timer = 0;

  constructor() {
    // The browser has let go of it meanwhile.
    document.addEventListener('visibilitychange', () => this.#update());
  }

  noteTouch() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#setPresent(false), IDLE_MILLIS);
    this.#setPresent(true);
  }

  /** @param {boolean} isPlaying */
  setPlaying(isPlaying) {
    this.#isPlaying = isPlaying;
    this.#update();
  }

  /** @param {boolean} isPresent */
  #setPresent(isPresent) {
    this.#isPresent = isPresent;
    this.#update();
  }

  #update() {
    if (this.#isPlaying && this.#isPresent && !document.hidden) {
      this.#held ??= navigator.wakeLock?.request('screen').catch(console.warn);
    } else {
      this.#held?.then((lock) => lock?.release());
      this.#held = undefined;
    }
  }
}
