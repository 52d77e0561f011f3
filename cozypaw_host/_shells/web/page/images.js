// The game's images as descriptions.py gave them, worked out for any scale.

const LONGEST_SIDE = 4096; // Of a bitmap: what every tablet's GPU takes.
const PICTURE_FILE = /^data:image\/(png|jpeg|gif|webp);base64,/;
const GONE = { box: [0, 0, 1, 1], about: { family: "gone" }, markup: "" };

export class Images {
  #known = new Map();

  /** New images, and the numbers of those that the game has let go of. */
  add({ added, gone }) {
    for (const image of added) {
      const { number, box, backdrop, family, names, digest, veil, markup, file, place } = image;
      // Any other address would be fetched. Markup is drawn as an image, which can fetch nothing.
      const source = PICTURE_FILE.test(file)
        ? { file: String(file), place: place.map(Number) }
        : { markup: String(markup ?? "") };
      const about = { family, names, digest: digest ? String(digest) : null, veil };
      this.#known.set(number, { box: box.map(Number), backdrop, about, ...source });
    }
    for (const number of gone) this.#known.delete(number);
  }

  /** Its family, its box in pixels, and its SVG or file: as `pixel_box` and `svg` in images.py. */
  describe(number, wanted) {
    const { box, backdrop, about, markup, file, place } = this.#known.get(number) ?? GONE;
    const longest = Math.max(box[2] - box[0], box[3] - box[1], 1);
    const scale = Math.min(wanted, (LONGEST_SIDE - 2) / longest);
    const [left, top] = [Math.floor(box[0] * scale), Math.floor(box[1] * scale)];
    const width = Math.max(1, Math.ceil(box[2] * scale) - left);
    const height = Math.max(1, Math.ceil(box[3] * scale) - top);
    const shape = { ...about, left, top, width, height, scale };
    if (file) {
      const [x, y, right, bottom] = place.map((side) => side * scale);
      return { ...shape, file, place: [x - left, y - top, right - x, bottom - y] };
    }
    const view = backdrop
      ? [box[0], box[1], box[2] - box[0], box[3] - box[1]]
      : [left, top, width, height].map((length) => length / scale);
    const size = `width="${width}" height="${height}" viewBox="${view.join(" ")}"`;
    const head = `<svg xmlns="http://www.w3.org/2000/svg" ${size} preserveAspectRatio="none">`;
    return { ...shape, svg: `${head}${markup}</svg>` };
  }
}
