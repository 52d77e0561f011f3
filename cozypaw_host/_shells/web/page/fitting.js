// @ts-check
// Makes any picture small, upright and free of metadata. See FitPicture in requests.py.

const QUALITY = 0.86;
const CLEAR = 8; // Of 255.
const SEARCH_SIDE = 1024; // At which the clear edges are looked for.

/**
 * Gives width, height and the file, or the problem's name.
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {number} side
 * @param {number} mostPixels
 * @param {boolean} trim
 */
export async function fitPicture(bytes, side, mostPixels, trim) {
  const picture = new Image();
  picture.src = URL.createObjectURL(new Blob([bytes]));
  try {
    await new Promise((onload, onerror) => Object.assign(picture, { onload, onerror }));
    const whole = [0, 0, picture.naturalWidth, picture.naturalHeight];
    if (whole[2] * whole[3] > mostPixels) return "too_large";
    const part = trim ? drawnPart(drawn(picture, whole, SEARCH_SIDE), whole) : whole;
    const context = drawn(picture, part, side);
    const { width, height } = context.canvas;
    const { data } = context.getImageData(0, 0, width, height);
    const type = data.some((one, at) => at % 4 === 3 && one < 250) ? "image/png" : "image/jpeg";
    /** @type {Blob} */
    const file = await new Promise((done, failed) =>
      context.canvas.toBlob((blob) => (blob ? done(blob) : failed()), type, QUALITY),
    );
    context.canvas.width = 0;
    return [width, height, new Uint8Array(await file.arrayBuffer())];
  } catch {
    return "unreadable";
  } finally {
    URL.revokeObjectURL(picture.src);
  }
}

/**
 * That part of it, no larger than `side`.
 * @param {HTMLImageElement} picture
 * @param {number[]} part Left, top, width and height.
 * @param {number} side
 */
function drawn(picture, [left, top, across, down], side) {
  const scale = Math.min(1, side / Math.max(across, down));
  const [width, height] = [across, down].map((length) => Math.max(1, Math.round(length * scale)));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("The browser has no memory for a canvas.");
  context.imageSmoothingQuality = "high";
  context.scale(width / across, height / down);
  context.drawImage(picture, -left, -top);
  return context;
}

/**
 * The part of the `whole` picture that is not clear.
 * @param {CanvasRenderingContext2D} context That holds it.
 * @param {number[]} whole
 */
function drawnPart(context, whole) {
  const { width, height } = context.canvas;
  const { data } = context.getImageData(0, 0, width, height);
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let at = 0; at < width * height; at++) {
    if (data[4 * at + 3] <= CLEAR) continue;
    const [x, y] = [at % width, Math.floor(at / width)];
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x + 1), Math.max(bottom, y + 1)];
  }
  context.canvas.width = 0;
  const found = [left, top, right - left, bottom - top];
  return right ? found.map((length) => (length * whole[2]) / width) : whole;
}
