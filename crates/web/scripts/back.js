// The browser's Back closes one thing. The history has an entry for each thing that is open over the plain game.

export class BackButton {
  #close;
  /** How many things the game has open. */
  #depth = 0;
  /** The depth that the history's current entry stands for. It outlasts a reload. */
  #entry = Number(history.state?.depth) || 0;
  /** Whether the history is on its way to an entry that was asked for here. */
  #isMoving = false;

  /** @param {() => void} close Closes the thing in front, and runs a frame. */
  constructor(close) {
    this.#close = close;
    this.#label();
    addEventListener('popstate', () => this.#arrive());
  }

  /**
   * Brings the history into line with the game.
   * @param {number} depth
   */
  follow(depth) {
    this.#depth = depth;
    // A fragment has yet to be read, or to be dropped.
    if (this.#isMoving || location.hash) return;
    while (this.#entry < depth) history.pushState({ depth: ++this.#entry }, '');
    if (this.#entry > depth) {
      this.#isMoving = true;
      history.go(depth - this.#entry);
    }
  }

  #label() {
    history.replaceState({ depth: this.#entry }, '');
  }

  #arrive() {
    if (history.state === null) {
      // A link within the page has made an entry of its own.
      this.#entry++;
      return this.#label();
    }
    this.#entry = history.state.depth;
    const closings = this.#isMoving ? 0 : this.#depth - this.#entry;
    // Nothing follows until all are closed.
    this.#isMoving = true;
    for (let closed = 0; closed < closings; closed++) this.#close();
    this.#isMoving = false;
    this.follow(this.#depth);
  }
}
