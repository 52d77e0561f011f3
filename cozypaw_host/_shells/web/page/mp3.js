// @ts-check
// Finds the frames of an MP3 file, so that a part of it can be decoded alone.

const RATES = [44100, 48000, 32000]; // Of MPEG-1. MPEG-2 has half of each, and 2.5 a quarter.
const DIVISORS = [4, NaN, 2, 1]; // By the header's version.
const KILOBITS = {
  mpeg1: [NaN, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320],
  later: [NaN, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160],
};
// A frame's data may begin 511 bytes of data before it, and its sound overlaps the frame before.
const [LEAD_BYTES, LEAD_FRAMES] = [1200, 3];

export class Mp3 {
  #bytes;
  /** @type {number[]} Where each frame starts, and where the last one ends. */
  #starts = [];
  #frameSeconds = 0;

  /** @param {Uint8Array} bytes Anything but layer III frames ends the file. */
  constructor(bytes) {
    this.#bytes = bytes;
    let at = 0;
    for (let frame; (frame = frameAt(bytes, at)); at += frame.length) {
      this.#frameSeconds ||= frame.seconds;
      if (frame.seconds !== this.#frameSeconds) break;
      this.#starts.push(at);
    }
    this.#starts.push(at);
    // That frame states the length of the whole file, and holds no sound.
    if (/Xing|Info/.test(String.fromCharCode(...bytes.subarray(0, 48)))) this.#starts.shift();
  }

  get seconds() {
    return Math.max(0, this.#starts.length - 1) * this.#frameSeconds;
  }

  /**
   * A file with the sound between two times, and the time at which that file ends. It begins
   * earlier than asked, with frames that a decoder may drop or garble.
   * @param {number} from
   * @param {number} to
   */
  part(from, to) {
    const starts = this.#starts;
    const last = Math.min(Math.ceil(to / this.#frameSeconds) + LEAD_FRAMES, starts.length - 1);
    const needed = Math.max(0, Math.floor(from / this.#frameSeconds) - LEAD_FRAMES);
    let first = needed;
    while (first > 0 && starts[needed] - starts[first] < LEAD_BYTES) first--;
    const file = this.#bytes.slice(starts[first], starts[last]).buffer;
    return { file, end: last * this.#frameSeconds };
  }
}

/**
 * @param {Uint8Array} bytes
 * @param {number} at
 */
function frameAt(bytes, at) {
  const [sync, kind, rates] = bytes.subarray(at, at + 3);
  if (sync !== 0xff || (kind & 0xe6) !== 0xe2) return null;
  const divisor = DIVISORS[(kind >> 3) & 3];
  const [samples, kilobits] = divisor === 1 ? [1152, KILOBITS.mpeg1] : [576, KILOBITS.later];
  const rate = RATES[(rates >> 2) & 3] / divisor;
  const length = Math.floor((125 * samples * kilobits[rates >> 4]) / rate) + ((rates >> 1) & 1);
  return at + length <= bytes.length ? { length, seconds: samples / rate } : null;
}
