// Reads drawing operations from numbers, as frames.py writes them.
// A pack's code can write any numbers at all, so no count is taken on trust.

const [LAYER, PANEL, STROKE, WORDS, CLIP, UNCLIP, SAME] = [-1, -2, -3, -4, -5, -6, -7];
const DEEPEST_CLIP = 64;
const LAST_LETTER = 0x10ffff;

const colour = (number) => (number < 0 ? null : `#${number.toString(16).padStart(6, "0")}`);

export class Reader {
  #numbers;
  #at = 0;

  constructor(numbers) {
    this.check(numbers instanceof Float64Array);
    this.#numbers = numbers;
  }

  get left() {
    return this.#numbers.length - this.#at;
  }

  check(holds) {
    if (!holds) throw new Error("The game sent a picture that cannot be read.");
  }

  next() {
    this.check(this.left > 0);
    return this.#numbers[this.#at++];
  }

  /** How many of something follow, each of which takes at least one number. */
  count() {
    const count = this.next();
    this.check(Number.isInteger(count) && count >= 0 && count <= this.left);
    return count;
  }

  several(count) {
    this.check(count <= this.left);
    return this.#numbers.slice(this.#at, (this.#at += count));
  }
}

/** Its `detail` is as Sprite.detail: one of a few sizes, so that stretching needs no new bitmap. */
export function sprite(image, x, y, turn, sx, sy, alpha) {
  const size = Math.max(Math.abs(sx), Math.abs(sy), 0.2);
  const detail = 2 ** (Math.ceil(2 * Math.log2(size / 1.2)) / 2);
  return { kind: "sprite", image, x, y, turn, sx, sy, alpha, detail, bitmap: null, placed: null };
}

/** Calls `visit` with each operation, and with those inside clips. */
export function eachOp(ops, visit) {
  for (const op of ops) {
    visit(op);
    if (op.kind === "clip") eachOp(op.ops, visit);
  }
}

/** The operations of a whole frame, whose first number is its scale. */
export function readFrame(numbers) {
  return readOps(new Reader(numbers.subarray(1)));
}

/** Each operation's `kind` is the method of Painter that draws it. `before` is the last key frame's. */
export function readOps(reader, before = [], depth = 0) {
  const next = () => reader.next();
  const ops = [];
  while (reader.left) {
    const code = next();
    if (code >= 0) {
      ops.push(sprite(code, next(), next(), next(), next(), next(), next()));
    } else if (code === SAME) {
      reader.check(ops.length < before.length);
      ops.push(before[ops.length]);
    } else if (code === LAYER) {
      ops.push({ kind: "layer", x: next(), y: next() });
    } else if (code === PANEL) {
      const [box, fill, radius, outline] = [reader.several(4), colour(next()), next(), colour(next())];
      ops.push({ kind: "panel", box, fill, radius, outline, width: next(), alpha: next() });
    } else if (code === STROKE) {
      const [ink, width, alpha] = [colour(next()), next(), next()];
      ops.push({ kind: "stroke", ink, width, alpha, points: reader.several(2 * reader.count()) });
    } else if (code === WORDS) {
      const [x, y, size, ink, width] = reader.several(5);
      const codes = reader.several(reader.count());
      reader.check(codes.every((one) => Number.isInteger(one) && one >= 0 && one <= LAST_LETTER));
      const letters = Array.from(codes, (one) => String.fromCodePoint(one));
      ops.push({ kind: "words", x, y, size, ink: colour(ink), width, text: letters.join("") });
    } else if (code === CLIP) {
      reader.check(depth < DEEPEST_CLIP);
      ops.push({ kind: "clip", box: reader.several(4), ops: readOps(reader, [], depth + 1) });
    } else {
      reader.check(code === UNCLIP && depth > 0);
      break;
    }
  }
  return ops;
}
