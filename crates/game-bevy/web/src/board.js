// The canvas on which Bevy draws the board, and a new one whenever its graphics context is lost.

import { Canvas } from './game.js';

/** A phone takes the context from a hidden page, and a graphics driver needs a moment to come back. */
const RECOVERY_PAUSE = 500;

export class Board {
  element = document.createElement('canvas');
  /** @type {Canvas | undefined} */
  #canvas;
  #page;
  #on;

  /**
   * @param {import('./game.js').Page} page
   * @param {{shown: () => void, noGraphics: () => void, replaced: () => void}} on
   */
  constructor(page, on) {
    this.#page = page;
    this.#on = on;
  }

  async open() {
    this.#canvas?.free();
    this.#canvas = undefined;
    this.element.remove();
    this.element = document.createElement('canvas');
    this.element.ariaHidden = 'true';
    this.element.addEventListener('webglcontextlost', () => this.#recover(), { once: true });
    try {
      this.#canvas = await Canvas.open(this.element);
    } catch (error) {
      console.error(error);
      return this.#on.noGraphics();
    }
    this.#on.replaced();
  }

  isBehind() {
    return Boolean(this.#canvas?.is_behind(this.#page) && !this.element.getContext('webgl2')?.isContextLost());
  }

  draw() {
    if (!this.isBehind()) return;
    this.#canvas?.draw(this.#page);
    if (!this.isBehind()) this.#on.shown();
  }

  /** Animation frames come only to a page that can be seen. */
  #recover() {
    setTimeout(() => requestAnimationFrame(() => this.open()), RECOVERY_PAUSE);
  }
}
