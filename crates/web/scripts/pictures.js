// The sprites: each is fetched when it is first wanted, and kept at the sizes at which it is drawn.

export const FOLDER = new URL('sprites/', import.meta.url).href;

/** A picture that is wider takes megabytes, and is kept at one size only. */
const WIDEST_SMALL = 512;

/** @typedef {{path: string, set: string | null, width: number}} Picture As the game describes it. */

export class Pictures {
  /** @type {Map<string, HTMLImageElement>} By path, loaded or not. */
  #images = new Map();
  /** @type {Map<string, {path: string, byWidth: Map<number, ImageBitmap>}>} By the file's name, of whichever set. */
  #scaled = new Map();
  #on;

  /** @param {{changed: () => void, failed: (picture: Picture) => Promise<void>}} on After `failed` it may try again. */
  constructor(on) {
    this.#on = on;
  }

  /** @param {Picture} picture */
  has(picture) {
    return Boolean(this.#images.get(picture.path)?.naturalWidth && this.#images.get(picture.path)?.complete);
  }

  /**
   * Until a picture has come, that of the set before stands in, if there is one.
   * @param {Picture} picture
   */
  get(picture) {
    const { path } = picture;
    const name = path.slice(path.lastIndexOf('/') + 1);
    const image = this.#images.get(path) ?? this.#load(picture);
    let scaled = this.#scaled.get(name);
    if (!this.has(picture)) return scaled?.byWidth.values().next().value;

    const width = Math.max(1, Math.min(picture.width, image.naturalWidth));
    if (scaled?.path !== path || (width > WIDEST_SMALL && !scaled.byWidth.has(width))) {
      for (const bitmap of scaled?.byWidth.values() ?? []) bitmap.close();
      scaled = { path, byWidth: new Map() };
      this.#scaled.set(name, scaled);
    }
    if (!scaled.byWidth.has(width)) scaled.byWidth.set(width, scale(image, width));
    return scaled.byWidth.get(width);
  }

  /** Bitmaps go with the graphics context that holds them. */
  forgetScaled() {
    this.#scaled.clear();
  }

  /** @param {Picture} picture */
  #load(picture) {
    const image = new Image();
    image.onload = this.#on.changed;
    image.onerror = async () => {
      await this.#on.failed(picture);
      this.#images.delete(picture.path);
      this.#on.changed();
    };
    image.src = FOLDER + picture.path;
    this.#images.set(picture.path, image);
    return image;
  }
}

/**
 * @param {HTMLImageElement} image
 * @param {number} width
 */
function scale(image, width) {
  const height = Math.max(1, Math.round((image.naturalHeight * width) / image.naturalWidth));
  const canvas = new OffscreenCanvas(width, height);
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext('2d'));
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(image, 0, 0, width, height);
  return canvas.transferToImageBitmap();
}
