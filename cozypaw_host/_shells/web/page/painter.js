// Draws the operations of one frame on a 2D context.

const FONT = "Varela Round";

/** Resolves when words can be drawn in the game's font, or else in the browser's own. */
export async function loadFont() {
  try {
    const face = new FontFace(FONT, `url("${new URL("words.ttf", import.meta.url)}")`);
    document.fonts.add(await face.load());
  } catch (error) {
    console.warn("The font did not load.", error);
  }
}

export class Painter {
  #context;
  #scale;
  #x = 0;
  #y = 0;

  constructor(context, scale) {
    this.#context = context;
    this.#scale = scale;
    context.lineCap = context.lineJoin = "round";
    context.textAlign = "center";
  }

  layer({ x, y }) {
    [this.#x, this.#y] = [x, y];
  }

  sprite({ bitmap, x, y, turn, sx, sy, alpha }) {
    if (!bitmap?.pixels) return;
    const context = this.#context;
    const stretch = this.#scale / bitmap.scale;
    [x, y] = [x * this.#scale + this.#x, y * this.#scale + this.#y];
    [sx, sy] = [sx * stretch, sy * stretch];
    this.#opacity(alpha);
    if (!turn && Math.abs(sx - 1) < 1e-6 && Math.abs(sy - 1) < 1e-6) {
      // At whole pixels it stays sharp, and is only a copy where there is no GPU.
      context.drawImage(bitmap.pixels, Math.round(x) + bitmap.left, Math.round(y) + bitmap.top);
      return;
    }
    const [cos, sin] = [Math.cos((turn * Math.PI) / 180), Math.sin((turn * Math.PI) / 180)];
    context.setTransform(cos * sx, sin * sx, -sin * sy, cos * sy, x, y);
    context.drawImage(bitmap.pixels, bitmap.left, bitmap.top);
    context.resetTransform();
  }

  panel({ box, fill, radius, outline, width, alpha }) {
    const context = this.#context;
    const [x, y, w, h] = this.#rect(box);
    const edge = outline ? Math.max(0, Math.min(width * this.#scale, w / 2, h / 2)) : 0;
    const trace = (inset) => {
      const corner = Math.max(0, radius * this.#scale - inset);
      context.beginPath();
      context.roundRect(x + inset, y + inset, w - 2 * inset, h - 2 * inset, corner);
    };
    this.#opacity(alpha);
    // The fill reaches just under the outline, which lies inside the box.
    trace(Math.max(edge / 2, edge - 1));
    context.fillStyle = fill;
    context.fill();
    if (!edge) return;
    trace(edge / 2);
    this.#outline(outline, edge);
  }

  stroke({ points, ink, width, alpha }) {
    const context = this.#context;
    const pixel = (i) => [points[i] * this.#scale + this.#x, points[i + 1] * this.#scale + this.#y];
    const [x, y] = pixel(0);
    context.beginPath();
    context.moveTo(x + 0.01, y); // So that one point is a dot.
    for (let i = 0; i < points.length; i += 2) context.lineTo(...pixel(i));
    this.#opacity(alpha);
    if (width > 0) this.#outline(ink, width * this.#scale);
  }

  words({ text, x, y, size, ink, width }) {
    const context = this.#context;
    const font = (size) => `${size * this.#scale}px "${FONT}", sans-serif`;
    context.font = font(size);
    const needed = width && context.measureText(text).width / this.#scale;
    if (needed > width) context.font = font((size *= width / needed));
    this.#opacity(1);
    context.fillStyle = ink;
    context.fillText(text, x * this.#scale + this.#x, (y + 0.35 * size) * this.#scale + this.#y);
  }

  clip({ box }) {
    this.#context.save();
    this.#context.beginPath();
    this.#context.rect(...this.#rect(box));
    this.#context.clip();
  }

  unclip() {
    this.#context.restore();
  }

  #rect(box) {
    const [left, top, right, bottom] = box.map((side) => Math.round(side * this.#scale));
    return [left + this.#x, top + this.#y, right - left, bottom - top];
  }

  #opacity(alpha) {
    this.#context.globalAlpha = Math.min(Math.max(alpha, 0), 1);
  }

  #outline(ink, width) {
    this.#context.strokeStyle = ink;
    this.#context.lineWidth = width;
    this.#context.stroke();
  }
}
