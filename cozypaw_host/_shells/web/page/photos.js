// Photos in and out: decodes a drawing's photo, and paints the camera's pictures.

import { eachOp, readFrame } from "./ops.js";
import { Painter } from "./painter.js";
import { asBitmaps } from "./raster.js";

const QUALITY = 0.86;

/** Gives width, height and RGBA bytes, or the problem's name. See DecodePhoto in _requests.py. */
export async function decodePhoto(bytes, side, [left, top, right, bottom], mostPixels) {
  const photo = new Image();
  photo.src = URL.createObjectURL(new Blob([bytes]));
  try {
    // Loading reads only the header. The size is the upright one, by the EXIF data.
    await new Promise((onload, onerror) => Object.assign(photo, { onload, onerror }));
    const [width, height] = [photo.naturalWidth, photo.naturalHeight];
    if (width * height > mostPixels) return "too_large";
    await photo.decode().catch(() => {}); // Off the frame, where the browser can.
    const part = [(right - left) * width, (bottom - top) * height];
    const size = part.map((length) => Math.max(1, Math.round((length * side) / Math.max(...part))));
    const large = blank(size[0] * 4, size[1] * 4);
    large.scale(large.canvas.width / part[0], large.canvas.height / part[1]);
    large.drawImage(photo, -left * width, -top * height);
    const { data } = shrunk(large, size[0]).getImageData(0, 0, ...size);
    return [...size, new Uint8Array(data.buffer)];
  } catch {
    return "unreadable";
  } finally {
    URL.revokeObjectURL(photo.src);
  }
}

/** Gives a JPEG file for each of the widths. See Capture in _requests.py. */
export async function capture(numbers, size, widths, images) {
  let context = blank(...size);
  const painter = new Painter(context, numbers[0]);
  const [ops, sprites] = [readFrame(numbers), []];
  eachOp(ops, (op) => op.kind === "sprite" && sprites.push(op));
  const bitmaps = new Map();
  for (const op of sprites) {
    const key = `${op.image} ${op.detail}`;
    if (!bitmaps.has(key)) bitmaps.set(key, images.describe(op.image, numbers[0] * op.detail));
    op.bitmap = bitmaps.get(key);
  }
  const made = await Promise.all(asBitmaps([...bitmaps.values()]));
  [...bitmaps.values()].forEach((bitmap, at) => (bitmap.pixels = made[at]));
  for (const op of ops) painter[op.kind](op);
  for (const pixels of made) pixels?.close();
  const files = [];
  for (const width of widths) {
    context = shrunk(context, width);
    const file = await new Promise((done) => context.canvas.toBlob(done, "image/jpeg", QUALITY));
    files.push(new Uint8Array(await file.arrayBuffer()));
  }
  return files;
}

function blank(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  context.fillStyle = "#fff";
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = "high";
  return context;
}

// By halves, since in one go some browsers skip pixels, and thin lines with them.
function shrunk(context, width) {
  const { canvas } = context;
  if (canvas.width <= width) return context;
  const across = Math.max(width, Math.round(canvas.width / 2));
  const smaller = blank(across, Math.max(1, Math.round((canvas.height * across) / canvas.width)));
  smaller.drawImage(canvas, 0, 0, across, smaller.canvas.height);
  canvas.width = 0; // Safari frees a canvas late, and has little memory for them.
  return shrunk(smaller, width);
}
