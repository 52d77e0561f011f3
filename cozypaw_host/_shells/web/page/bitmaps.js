// Rasterises the game's images at the size they are shown, and keeps them within a budget.

import { KeptArt } from "./kept-art.js";
import { asBitmap, asPng } from "./raster.js";

const AT_ONCE = 16;
const AHEAD_AT_ONCE = 4;
const SCREENS = 8; // Three rooms with all that is in them.
const FEWEST_PIXELS = 8e6;

const keptArt = new KeptArt(); // At once, so that it reads while Python wakes.

export class Bitmaps {
  #describe;
  #kept = new Map(); // By key.
  #descriptions = new Map(); // Of those that wait or are being decoded, by key.
  #wanted = new Map();
  #ahead = new Map(); // To be held in memory: image and detail, by key.
  #unkept = new Map(); // The same, to be kept between starts.
  #keeping = 0;
  #decoding = new Set();
  #shown = new Set(); // The hashes of this frame's art.
  #latest = new Map(); // The last one drawn of each family.
  #pixels = 0;
  #budget = FEWEST_PIXELS;
  #frame = 0;
  #scale = 0;

  /** `describe(image, scale)` gives its family, its box in pixels, and its SVG or file. */
  constructor(describe) {
    this.#describe = describe;
  }

  get idle() {
    return !this.#decoding.size;
  }

  begin(scale, screenPixels) {
    if (scale !== this.#scale) for (const queue of [this.#ahead, this.#unkept]) queue.clear();
    this.#scale = scale;
    this.#budget = Math.max(FEWEST_PIXELS, SCREENS * screenPixels);
    this.#frame += 1;
    this.#wanted.clear();
    this.#shown.clear();
  }

  /** The bitmap; while it decodes, the last one of its family, such as a head with another face. */
  get(image, detail) {
    const key = this.#key(image, detail);
    let bitmap = this.#kept.get(key);
    if (bitmap) {
      this.#latest.set(bitmap.family, bitmap);
      if (bitmap.hash) this.#shown.add(bitmap.hash);
    } else {
      const description = this.#description(key, image, detail);
      this.#wanted.set(key, description);
      bitmap = this.#latest.get(description.family);
    }
    if (bitmap) bitmap.used = this.#frame;
    return bitmap;
  }

  /** The bitmap itself and no stand-in, to be drawn at once. */
  async exact(image, scale) {
    const kept = this.#kept.get(`${image} ${scale}`);
    if (kept) return kept;
    const description = this.#describe(image, scale);
    return { ...description, pixels: await asBitmap(description) };
  }

  /** Starts on what the frame lacked, and tells whether it lacked nothing. */
  end() {
    for (const key of this.#descriptions.keys()) {
      if (!this.#wanted.has(key)) this.#descriptions.delete(key);
    }
    this.#pump();
    return !this.#wanted.size;
  }

  /** What may soon be shown: each an image, its detail, and whether to hold it in memory. */
  fetchAhead(wanted) {
    for (const [image, detail, held] of wanted) {
      (held ? this.#ahead : this.#unkept).set(this.#key(image, detail), [image, detail]);
    }
  }

  /** Starts on a few of those, in a quiet frame. Tells whether bitmaps are still being made. */
  workAhead() {
    for (const [key, [image, detail]] of this.#ahead) {
      if (this.#decoding.size >= AHEAD_AT_ONCE) break;
      this.#ahead.delete(key);
      if (this.#kept.has(key)) this.#kept.get(key).used = this.#frame;
      else if (!this.#decoding.has(key)) this.#decode(key, this.#description(key, image, detail));
    }
    if (!this.idle) return true;
    keptArt.noteShown([...this.#shown]);
    for (let free = AHEAD_AT_ONCE - this.#keeping; free > 0 && this.#unkept.size; free--) {
      this.#keepNext();
    }
    return false;
  }

  clear() {
    for (const key of this.#kept.keys()) this.#forget(key);
  }

  #key(image, detail) {
    return `${image} ${this.#scale * detail}`;
  }

  #description(key, image, detail) {
    if (!this.#descriptions.has(key)) {
      const described = this.#describe(image, this.#scale * detail);
      this.#descriptions.set(key, { ...described, asked: [image, detail] });
    }
    return this.#descriptions.get(key);
  }

  #pump() {
    for (const [key, description] of this.#wanted) {
      if (this.#decoding.size >= AT_ONCE) return;
      if (!this.#kept.has(key) && !this.#decoding.has(key)) this.#decode(key, description);
    }
  }

  async #decode(key, description) {
    const { svg, file, names, asked, ...shape } = description;
    this.#decoding.add(key);
    const hash = await keptArt.hashOf(description);
    let pixels = hash && (await keptArt.load(hash));
    if (!pixels) {
      pixels = await asBitmap(description).catch((error) => {
        console.error(`Cannot draw ${names}.`, error);
        return null;
      });
      if (pixels && hash) this.#unkept.set(key, asked);
    }
    this.#decoding.delete(key);
    this.#kept.set(key, { ...shape, hash, pixels, used: this.#frame });
    this.#pixels += shape.width * shape.height;
    this.#trim();
    this.#pump();
  }

  /** Passes over those that are kept, and draws the next one anew: a bitmap may have been lost. */
  async #keepNext() {
    this.#keeping += 1;
    for (const [key, [image, detail]] of this.#unkept) {
      this.#unkept.delete(key);
      const description = this.#describe(image, this.#scale * detail);
      const hash = await keptArt.hashOf(description);
      if (!(await keptArt.wants(hash))) continue;
      const png = await asPng(description).catch(() => null); // It is reported when it is shown.
      if (png) await keptArt.keep(hash, png);
      break;
    }
    this.#keeping -= 1;
  }

  #trim() {
    if (this.#pixels <= this.#budget) return;
    for (const [key, bitmap] of [...this.#kept].sort((a, b) => a[1].used - b[1].used)) {
      if (this.#pixels <= this.#budget || bitmap.used === this.#frame) return;
      this.#forget(key);
    }
  }

  #forget(key) {
    const bitmap = this.#kept.get(key);
    this.#kept.delete(key);
    if (this.#latest.get(bitmap.family) === bitmap) this.#latest.delete(bitmap.family);
    this.#pixels -= bitmap.width * bitmap.height;
    bitmap.pixels?.close();
  }
}
