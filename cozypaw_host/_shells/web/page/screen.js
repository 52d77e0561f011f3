// The canvas: its size in device pixels, and when a frame is fit to be shown on it.

import { readOps } from "./ops.js";
import { Painter } from "./painter.js";

const MOST_PIXELS = 6e6; // More than a 13-inch iPad has.
const LONGEST_HOLD_MS = 5000;

const same = (a, b) => a?.length === b.length && b.every((number, index) => number === a[index]);

export class Screen {
  #canvas;
  #context;
  #bitmaps;
  #safeArea = document.getElementById("safe-area");
  #size = null;
  #box;
  #whole = null; // The numbers on show, if nothing was missing from them.
  #heldSince = null;
  #stale = false; // Whether the canvas needs new pixels of its own.
  everShown = false;

  constructor(canvas, bitmaps) {
    this.#canvas = canvas;
    this.#context = canvas.getContext("2d", { alpha: false });
    this.#bitmaps = bitmaps;
    canvas.addEventListener("contextrestored", () => this.#startAfresh());
  }

  /** Back from the background, where Safari may have emptied the bitmaps without telling. */
  returned() {
    if (!("oncontextrestored" in this.#canvas)) this.#startAfresh();
  }

  get complete() {
    return this.#whole !== null;
  }

  /**
   * Width, height, pixels per dp and the four insets, if any has changed. It is asked in every
   * frame, because no one event covers turning, zooming and a move to another display.
   */
  measure() {
    const box = (this.#box = this.#canvas.getBoundingClientRect());
    if (!box.width || !box.height) return null;
    const safe = this.#safeArea.getBoundingClientRect();
    const ratio = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (box.width * box.height)));
    const pixels = (length) => Math.max(0, Math.round(length * ratio));
    const insets = [safe.left, safe.top, box.right - safe.right, box.bottom - safe.bottom];
    const size = [pixels(box.width) || 1, pixels(box.height) || 1, ratio, ...insets.map(pixels)];
    if (same(this.#size, size)) return null;
    this.#whole = null;
    return (this.#size = size);
  }

  pixelOf({ clientX, clientY }) {
    return [this.pixelsOf(clientX - this.#box.left), this.pixelsOf(clientY - this.#box.top)];
  }

  /** The canvas's pixels in a length of CSS pixels. */
  pixelsOf(length) {
    return length * (this.#size?.[2] ?? 1);
  }

  show(numbers) {
    if (!this.#size || same(this.#whole, numbers)) return;
    const [width, height] = this.#size;
    const [scale, ops] = [numbers[0], readOps(numbers)];
    let holes = false;
    this.#bitmaps.begin(scale, width * height);
    for (const op of ops) {
      if (op.kind !== "sprite") continue;
      op.bitmap = this.#bitmaps.get(op.image, op.detail);
      holes ||= !op.bitmap;
    }
    this.#whole = this.#bitmaps.end() ? numbers : null;
    this.#canvas.setAttribute("aria-busy", !this.complete);
    // The last picture stays up for a moment, which is kinder than one with holes in it.
    this.#heldSince = holes ? (this.#heldSince ?? performance.now()) : null;
    if (holes && (!this.everShown || performance.now() - this.#heldSince < LONGEST_HOLD_MS)) return;
    if (this.#stale || this.#canvas.width !== width || this.#canvas.height !== height) {
      Object.assign(this.#canvas, { width, height });
      this.#stale = false;
    }
    const painter = new Painter(this.#context, scale);
    for (const op of ops) painter[op.kind](op);
    this.everShown = true;
  }

  #startAfresh() {
    this.#bitmaps.clear();
    this.#whole = null;
    this.#stale = true;
  }
}
