// The sounds, each fetched when it is first wanted. A game without them is still a game, so a failure is silent.

/** A running audio context keeps a phone awake, so it rests this long after the last sound or gesture. */
const LINGER = 5000;

export class Speaker {
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {Map<string, AudioBuffer>} */
  #sounds = new Map();
  #timer = 0;
  #mayStart = false;

  /** Browsers let sound start only in answer to a gesture. */
  wake() {
    this.#mayStart = true;
    if (this.#context) this.#resume(this.#context);
  }

  /**
   * @param {string} file
   * @param {number} gain
   */
  async play(file, gain) {
    if (!this.#mayStart) return;
    try {
      const context = (this.#context ??= new AudioContext());
      this.#resume(context);
      const fetchSound = async () => (await fetch(new URL(file, import.meta.url))).arrayBuffer();
      const buffer = this.#sounds.get(file) ?? (await context.decodeAudioData(await fetchSound()));
      this.#sounds.set(file, buffer);
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(new GainNode(context, { gain })).connect(context.destination);
      source.start();
    } catch (error) {
      console.warn(error);
    }
  }

  /** @param {AudioContext} context */
  #resume(context) {
    context.resume().catch(console.warn);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => context.suspend().catch(console.warn), LINGER);
  }
}
