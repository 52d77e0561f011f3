// Paints the canvas again only where its operations differ from the last ones.

import { Painter } from "./painter.js";

const MOST_PATCHES = 24;
const MOST_CHANGES = 400; // With more, finding the patches takes longer than painting all.

const meet = (a, b) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];

const union = (a, b) => [
  Math.min(a[0], b[0]),
  Math.min(a[1], b[1]),
  Math.max(a[2], b[2]),
  Math.max(a[3], b[3]),
];

/** An operation in a layer at the pixel (x, y). It is the same object for as long as it stays there. */
export function placed(op, x, y) {
  if (op.placed?.x !== x || op.placed.y !== y) op.placed = { op, x, y, box: null, index: -1 };
  return op.placed;
}

export class Patches {
  #context;
  #shown = [];

  constructor(context) {
    this.#context = context;
  }

  /** Takes a list from `placed`. With `all`, nothing on the canvas is taken to be right. */
  paint(list, scale, all) {
    const context = this.#context;
    const painter = new Painter(context, scale);
    const changed = this.#changed(list, painter, all);
    const whole = [0, 0, context.canvas.width, context.canvas.height];
    const boxes = changed.filter((box) => meet(box, whole));
    const patches = all || boxes.length > MOST_CHANGES ? [whole] : merged(boxes);
    for (const patch of patches) {
      context.save();
      context.beginPath();
      context.rect(patch[0], patch[1], patch[2] - patch[0], patch[3] - patch[1]);
      context.clip();
      for (const one of list) {
        if (!meet(one.box, patch)) continue;
        painter.layer(one);
        painter[one.op.kind](one.op);
      }
      context.restore();
    }
  }

  /** The boxes of what is new, gone or out of its old order. */
  #changed(list, painter, all) {
    const gone = this.#shown;
    const boxes = [];
    let last = -1;
    list.forEach((one, index) => {
      if (!all && one.index > last && gone[one.index] === one) {
        gone[(last = one.index)] = null;
      } else {
        painter.layer(one);
        boxes.push((one.box = painter.boxOf(one.op)));
      }
      one.index = index;
    });
    for (const one of gone) if (one) boxes.push(one.box);
    this.#shown = [...list];
    return boxes;
  }
}

function merged(boxes) {
  const patches = [];
  for (let box of boxes) {
    for (let at; (at = patches.findIndex((patch) => meet(patch, box))) >= 0; ) {
      box = union(box, patches.splice(at, 1)[0]);
    }
    patches.push(box);
  }
  return patches.length > MOST_PATCHES ? [patches.reduce(union)] : patches;
}
