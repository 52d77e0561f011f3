// Reads a frame's numbers, as frames.py writes them.

const [LAYER, PANEL, STROKE, WORDS, CLIP, UNCLIP] = [-1, -2, -3, -4, -5, -6];

const colour = (number) => (number < 0 ? null : `#${number.toString(16).padStart(6, "0")}`);

/** As Sprite.detail: one of a few sizes, so that stretching needs no new bitmap. */
function detailOf(sx, sy) {
  const size = Math.max(Math.abs(sx), Math.abs(sy), 0.2);
  return 2 ** (Math.ceil(2 * Math.log2(size / 1.2)) / 2);
}

/** Each operation's `kind` is the method of Painter that draws it. */
export function readOps(numbers) {
  let at = 1;
  const next = () => numbers[at++];
  const several = (count) => numbers.subarray(at, (at += count));
  const ops = [];
  while (at < numbers.length) {
    const code = next();
    if (code >= 0) {
      const [x, y, turn, sx, sy, alpha] = several(6);
      ops.push({ kind: "sprite", image: code, x, y, turn, sx, sy, alpha, detail: detailOf(sx, sy) });
    } else if (code === LAYER) {
      ops.push({ kind: "layer", x: next(), y: next() });
    } else if (code === PANEL) {
      const [box, fill, radius, outline] = [several(4), colour(next()), next(), colour(next())];
      ops.push({ kind: "panel", box, fill, radius, outline, width: next(), alpha: next() });
    } else if (code === STROKE) {
      const [ink, width, alpha] = several(3);
      ops.push({ kind: "stroke", ink: colour(ink), width, alpha, points: several(2 * next()) });
    } else if (code === WORDS) {
      const [x, y, size, ink, width] = several(5);
      const text = String.fromCodePoint(...several(next()));
      ops.push({ kind: "words", x, y, size, ink: colour(ink), width, text });
    } else if (code === CLIP) {
      ops.push({ kind: "clip", box: several(4) });
    } else if (code === UNCLIP) {
      ops.push({ kind: "unclip" });
    }
  }
  return ops;
}
