// Keeps the game's tracks from the changes that changes.py writes, and plays them as timeline.py does.

import { Reader, readOps, sprite } from "./ops.js";

const [NO_FOLLOW, FOLLOWS_SIDEWAYS] = [0, 2];
const SAME_TIME = 1e-6;
const MOST_KEYS = 1000; // Of one track.
const LONGEST_REST = 1;

export class Tracks {
  #tracks = new Map(); // By number.
  #layers = [];
  scale = 1;
  time = 0; // Of the last changes, in seconds of play.
  speed = 0;
  rest = 0; // The real seconds for which the game can be left alone.

  /** Tells whether anything differs at once, and not only in what is to come. */
  take(numbers) {
    const reader = new Reader(numbers);
    const [scale, time, speed, rest] = reader.several(4);
    reader.check(scale > 0 && [scale, time, speed].every(Number.isFinite) && rest >= 0);
    let differs = scale !== this.scale;
    Object.assign(this, { scale, time, speed, rest: Math.min(rest, LONGEST_REST) });
    for (let left = reader.count(); left; left--) {
      const number = reader.next();
      if (!this.#tracks.has(number)) this.#tracks.set(number, new Track());
      differs = this.#tracks.get(number).take(reader) || differs;
    }
    if (reader.left === 1 && reader.next() === -1) {
      const shown = this.#layers.reduce((count, { tracks }) => count + tracks.length, 0);
      reader.check(this.#tracks.size === shown);
      return differs;
    }
    this.#takeLayers(reader);
    return true;
  }

  /** Calls `visit(ops, x, y, follow)` for each track, from back to front. */
  play(time, visit) {
    for (const { x, y, tracks } of this.#layers) {
      for (const track of tracks) visit(track.at(time), x, y, track.follow);
    }
  }

  /** Differs when a layer has moved, as in a glide. */
  get places() {
    return this.#layers.map(({ x, y }) => `${x} ${y}`).join();
  }

  #takeLayers(reader) {
    const known = this.#tracks;
    this.#tracks = new Map();
    const track = (number) => {
      reader.check(known.has(number) && !this.#tracks.has(number));
      return this.#tracks.set(number, known.get(number)).get(number);
    };
    this.#layers = Array.from({ length: reader.count() }, () => ({
      x: reader.next(),
      y: reader.next(),
      tracks: Array.from(reader.several(reader.count()), track),
    }));
  }
}

class Track {
  #keys = [];
  #beat = 0;
  #played = { time: NaN, ops: [] };
  follow = null;

  /** Tells whether it starts anew. */
  take(reader) {
    const [beat, how, finger, x, y, staying] = reader.several(6);
    reader.check(Number.isInteger(staying) && staying >= 0 && staying <= this.#keys.length);
    let before = this.#keys.at(-1)?.ops;
    this.#keys = this.#keys.slice(this.#keys.length - staying);
    for (let left = reader.count(); left; left--) {
      const [time, glides] = [reader.next(), reader.next()];
      const ops = readOps(new Reader(reader.several(reader.count())), before);
      this.#keys.push({ time, ops, glides });
      before = ops;
    }
    reader.check(this.#keys.length > 0 && this.#keys.length <= MOST_KEYS);
    this.#beat = beat;
    this.follow = how === NO_FOLLOW ? null : { finger, x, y, sideways: how === FOLLOWS_SIDEWAYS };
    this.#played.time = NaN;
    return !staying;
  }

  at(time) {
    const [keys, beat] = [this.#keys, this.#beat];
    if (keys.length === 1) return keys[0].ops;
    if (beat) time = keys[0].time + Math.floor((time - keys[0].time + SAME_TIME) / beat) * beat;
    if (!(Math.abs(time - this.#played.time) < SAME_TIME)) {
      this.#played = { time, ops: opsAt(keys, time) };
    }
    return this.#played.ops;
  }
}

function opsAt(keys, time) {
  const next = keys.findIndex((key, index) => index && time + SAME_TIME < key.time);
  if (next < 0) return keys.at(-1).ops;
  const [before, after] = [keys[next - 1], keys[next]];
  if (!after.glides || time < before.time + SAME_TIME) return before.ops;
  return between(before.ops, after.ops, (time - before.time) / (after.time - before.time));
}

function between(before, after, share) {
  const mix = (from, to) => from + (to - from) * share;
  return before.map((a, index) => {
    const b = after[index];
    if (a === b || a.kind !== b?.kind) return a;
    if (a.kind === "clip") return { kind: "clip", box: a.box, ops: between(a.ops, b.ops, share) };
    if (a.kind !== "sprite") return a;
    const [x, y, turn] = [mix(a.x, b.x), mix(a.y, b.y), mix(a.turn, b.turn)];
    return sprite(a.image, x, y, turn, mix(a.sx, b.sx), mix(a.sy, b.sy), mix(a.alpha, b.alpha));
  });
}
