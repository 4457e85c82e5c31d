// The board on a 2D canvas. Only the part that has changed is drawn again.

import { Pictures } from './pictures.js';

/**
 * @typedef {import('./pictures.js').Picture} Picture
 * @typedef {{x: number, y: number, width: number, height: number, angle: number, opacity: number,
 *   fill: string | Picture}} Shape
 * @typedef {{width: number, height: number, ground: string, shapes: Shape[]}} Drawing
 * @typedef {{left: number, top: number, right: number, bottom: number}} Box
 */

/** Once the board shows, play goes on without a picture that could not be fetched, and it is asked for again. */
const RETRY_PAUSE = 3000;

export class Board {
  element = document.createElement('canvas');
  /** Whether the canvas shows something other than it should. */
  isBehind = false;
  #pen = /** @type {CanvasRenderingContext2D} */ (this.element.getContext('2d', { alpha: false }));
  /** @type {Drawing} */
  #wanted = { width: 0, height: 0, ground: '', shapes: [] };
  /** @type {Drawing | undefined} What is on the canvas, if all that it has still holds. */
  #drawn;
  #hasShown = false;
  #pictures;
  #on;

  /** @param {{shown: () => void, noDownload: () => void, noSet: (name: string) => void, changed: () => void}} on */
  constructor(on) {
    this.#on = on;
    this.#pictures = new Pictures({ changed: () => this.#drawAfresh(), failed: (picture) => this.#miss(picture) });
    this.element.ariaHidden = 'true';
    this.element.addEventListener('contextrestored', () => {
      this.#pictures.forgetScaled();
      this.#drawAfresh();
    });
  }

  /** @param {Drawing} drawing */
  show(drawing) {
    this.#wanted = drawing;
    this.isBehind = true;
  }

  draw() {
    if (!this.isBehind) return;
    this.isBehind = false;
    const { width, height, ground, shapes } = this.#wanted;
    if (this.element.width !== width || this.element.height !== height) Object.assign(this.element, { width, height });
    const area = changedArea(this.#drawn, this.#wanted);
    this.#drawn = this.#wanted;

    const pen = this.#pen;
    pen.save();
    pen.beginPath();
    pen.rect(area.left, area.top, area.right - area.left, area.bottom - area.top);
    pen.clip();
    pen.fillStyle = ground;
    pen.fillRect(0, 0, width, height);
    for (const shape of shapes) {
      if (overlap(boxOf(shape), area)) this.#drawShape(shape);
    }
    pen.restore();

    if (this.#hasShown || shapes.length === 0) return;
    this.#hasShown = shapes.every(({ fill }) => typeof fill === 'string' || this.#pictures.has(fill));
    if (this.#hasShown) this.#on.shown();
  }

  /** @param {Shape} shape */
  #drawShape({ x, y, width, height, angle, opacity, fill }) {
    const pen = this.#pen;
    pen.setTransform(1, 0, 0, 1, x, y);
    pen.rotate(angle);
    pen.globalAlpha = opacity;
    if (typeof fill === 'string') {
      pen.fillStyle = fill;
      pen.fillRect(-width / 2, -height / 2, width, height);
    } else {
      const bitmap = this.#pictures.get(fill);
      if (bitmap) pen.drawImage(bitmap, -width / 2, -height / 2, width, height);
    }
  }

  #drawAfresh() {
    this.#drawn = undefined;
    this.isBehind = true;
    this.#on.changed();
  }

  /** @param {Picture} picture */
  async #miss({ set }) {
    if (set) return this.#on.noSet(set);
    if (!this.#hasShown) this.#on.noDownload();
    await new Promise((resolve) => setTimeout(resolve, RETRY_PAUSE));
  }
}

/**
 * The box around every shape that only one of the drawings has.
 * @param {Drawing | undefined} before
 * @param {Drawing} now
 * @returns {Box}
 */
function changedArea(before, now) {
  if (before?.width !== now.width || before.height !== now.height || before.ground !== now.ground) {
    return { left: 0, top: 0, right: now.width, bottom: now.height };
  }
  const boxes = [...missingFrom(before.shapes, now.shapes), ...missingFrom(now.shapes, before.shapes)].map(boxOf);
  if (boxes.length === 0) return { left: 0, top: 0, right: 0, bottom: 0 };
  return {
    left: Math.min(...boxes.map((box) => box.left)),
    top: Math.min(...boxes.map((box) => box.top)),
    right: Math.max(...boxes.map((box) => box.right)),
    bottom: Math.max(...boxes.map((box) => box.bottom)),
  };
}

/**
 * @param {Shape[]} others
 * @param {Shape[]} shapes
 */
function missingFrom(others, shapes) {
  const known = new Set(others.map((shape) => JSON.stringify(shape)));
  return shapes.filter((shape) => !known.has(JSON.stringify(shape)));
}

/**
 * In whole pixels, with one to spare for smoothed edges.
 * @param {Shape} shape
 * @returns {Box}
 */
function boxOf({ x, y, width, height, angle }) {
  const across = (angle ? Math.hypot(width, height) : width) / 2 + 1;
  const down = (angle ? Math.hypot(width, height) : height) / 2 + 1;
  return { left: Math.floor(x - across), top: Math.floor(y - down), right: Math.ceil(x + across), bottom: Math.ceil(y + down) };
}

/**
 * @param {Box} a
 * @param {Box} b
 */
function overlap(a, b) {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}
