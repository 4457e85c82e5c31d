// The sprites, fetched when they are first wanted and decoded by the browser.

export const FOLDER = new URL('sprites/', import.meta.url).href;

/** @type {Map<string, Promise<Blob>>} */
const files = new Map();

/**
 * A failure is forgotten, so that the file can be asked for again.
 * @param {string} path
 */
export function fetchPicture(path) {
  const file = files.get(path) ?? fetch(FOLDER + path).then((answer) => (answer.ok ? answer.blob() : Promise.reject(new Error(path))));
  files.set(path, file);
  file.catch(() => files.delete(path));
  return file;
}

/**
 * @param {string} path
 * @param {number} mostWidth
 */
export async function decodePicture(path, mostWidth) {
  const picture = await createImageBitmap(await fetchPicture(path));
  const share = Math.min(1, mostWidth / picture.width);
  const [width, height] = [picture.width, picture.height].map((side) => Math.round(side * share));
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true }));
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(picture, 0, 0, width, height);
  picture.close();
  return pen.getImageData(0, 0, width, height);
}
