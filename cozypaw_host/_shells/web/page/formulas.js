// @ts-check
// Works out a track's signals, as _core/formulas/program.py does.

/** @typedef {import("./ops.js").Reader} Reader */
/** @typedef {import("./trails.js").Trails} Trails */
/** @typedef {{ times: Float64Array, pieces: Float64Array }} Curve */
/** @typedef {{ operation: number, operands: Float64Array, curve: Curve | null }} Step */

export const SAME_TIME = 1e-6;

const [ADD, MULTIPLY, LEAST, MOST, SINE, FLOOR] = [1, 2, 3, 4, 5, 6];
const [FRACTION, POWER, MIX, TURN, CURVE, FINGER] = [7, 8, 9, 10, 11, 12];
const OPERANDS = [0, 2, 2, 2, 2, 1, 1, 1, 2, 3, 5, 1, 1]; // By operation.
const RESULTS = [0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 1, 6];
const SMALLEST_BASE = 1e-9;

export class Program {
  /** @type {Step[]} */
  #steps = [];
  /** The results of the last run, after 0 and the time. */
  values;

  /** @param {Reader} reader */
  constructor(reader) {
    let count = 2;
    for (let left = reader.count(); left; left--) {
      const operation = reader.next();
      reader.check(OPERANDS[operation] > 0);
      const operands = reader.several(3 * OPERANDS[operation]);
      for (let at = 0; at < operands.length; at += 3) reader.checkIndex(operands[at], count);
      const curve = operation === CURVE ? readCurve(reader) : null;
      this.#steps.push({ operation, operands, curve });
      count += RESULTS[operation];
    }
    this.values = new Float64Array(count);
  }

  /**
   * @param {number} time
   * @param {Trails} trails
   */
  run(time, trails) {
    const values = this.values;
    values[1] = time;
    let next = 2;
    for (const { operation, operands, curve } of this.#steps) {
      const a = operand(values, operands, 0);
      const b = operands.length > 3 ? operand(values, operands, 1) : 0;
      if (curve) {
        values[next] = along(curve, a);
      } else if (operation === FINGER) {
        values.set(trails.of(a), next);
      } else if (operation === MIX) {
        values[next] = a + (b - a) * operand(values, operands, 2);
      } else if (operation === TURN) {
        const [x, y] = [operand(values, operands, 2), operand(values, operands, 3)];
        const radians = (operand(values, operands, 4) * Math.PI) / 180;
        const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
        values[next] = a + x * cos - y * sin;
        values[next + 1] = b + x * sin + y * cos;
      } else {
        values[next] = plain(operation, a, b);
      }
      next += RESULTS[operation];
    }
  }
}

/**
 * @param {Float64Array} values
 * @param {Float64Array} operands
 * @param {number} which
 */
function operand(values, operands, which) {
  return values[operands[3 * which]] * operands[3 * which + 1] + operands[3 * which + 2];
}

/**
 * @param {number} operation
 * @param {number} a
 * @param {number} b
 */
function plain(operation, a, b) {
  switch (operation) {
    case ADD:
      return a + b;
    case MULTIPLY:
      return a * b;
    case LEAST:
      return Math.min(a, b);
    case MOST:
      return Math.max(a, b);
    case SINE:
      return Math.sin(a);
    case FLOOR:
      return Math.floor(a);
    case FRACTION:
      return a - Math.floor(a);
    case POWER:
      return Math.max(a, SMALLEST_BASE) ** b;
    default:
      return NaN;
  }
}

/**
 * @param {Reader} reader
 * @returns {Curve}
 */
function readCurve(reader) {
  const count = reader.count();
  reader.check(count > 0);
  return { times: reader.several(count), pieces: reader.several(4 * count) };
}

/**
 * As `Curve.at` in curve.py.
 * @param {Curve} curve
 * @param {number} time
 */
function along({ times, pieces }, time) {
  let index = times.length - 1;
  while (index >= 0 && times[index] > time + SAME_TIME) index--;
  if (index < 0) return pieces[0];
  const [u, at] = [time - times[index], 4 * index];
  return pieces[at] + u * (pieces[at + 1] + u * (pieces[at + 2] + u * pieces[at + 3]));
}
