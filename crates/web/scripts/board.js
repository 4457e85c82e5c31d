// The canvas on which Bevy draws the board, and a new one whenever its graphics context is lost.

import { Canvas } from './game.js';
import { decodePicture, fetchPicture } from './pictures.js';

/** A phone takes the context from a hidden page, and a graphics driver needs a moment to come back. */
const RECOVERY_PAUSE = 500;
/** Once the board shows, play goes on without a picture that could not be fetched, and it is asked for again. */
const RETRY_PAUSE = 3000;

export class Board {
  element = document.createElement('canvas');
  /** @type {Canvas | undefined} */
  #canvas;
  #hasShown = false;
  #page;
  #on;

  /**
   * @param {import('./game.js').Page} page
   * @param {{shown: () => void, noGraphics: () => void, noDownload: () => void, changed: () => void}} on
   */
  constructor(page, on) {
    this.#page = page;
    this.#on = on;
  }

  async open() {
    // These arrive while the renderer starts.
    this.#page.picture_paths().forEach(fetchPicture);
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
    this.#on.changed();
  }

  isBehind() {
    return Boolean(this.#canvas?.is_behind(this.#page) && !this.element.getContext('webgl2')?.isContextLost());
  }

  draw() {
    if (!this.isBehind()) return;
    this.#canvas?.take_wanted(this.#page).forEach((wanted) => this.#supply(wanted));
    this.#canvas?.draw(this.#page);
    if (this.isBehind() || this.#canvas?.awaits_pictures()) return;
    this.#hasShown = true;
    this.#on.shown();
  }

  /** @param {import('./game.js').Wanted} wanted */
  async #supply(wanted) {
    const canvas = this.#canvas;
    const image = await decodePicture(wanted.path, wanted.most_width).catch(console.warn);
    if (!image && wanted.is_usual && !this.#hasShown) return this.#on.noDownload();
    if (!image && wanted.is_usual) await new Promise((resolve) => setTimeout(resolve, RETRY_PAUSE));
    if (!canvas || canvas !== this.#canvas) return;
    if (!image && !wanted.is_usual) this.#page.miss(wanted);
    canvas.supply(wanted, image?.width ?? 0, image?.height ?? 0, image ? new Uint8Array(image.data.buffer) : undefined);
    this.#on.changed();
  }

  /** Animation frames come only to a page that can be seen. */
  #recover() {
    setTimeout(() => requestAnimationFrame(() => this.open()), RECOVERY_PAUSE);
  }
}
