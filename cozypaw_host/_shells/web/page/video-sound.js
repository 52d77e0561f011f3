// @ts-check
// Mixes a video's sound, as desktop/video.py does. One file at a time is decoded, to spare memory.

import { LOOP_START } from "./tune.js";

/** @typedef {[name: string, time: number, gain: number, pitch: number, until: number | null]} Mixed */

export const RATE = 48000;
const TUNE_FADE = 0.4;

/**
 * @param {Mixed[]} sounds
 * @param {number} seconds
 * @param {(name: string) => { bytes?: Uint8Array, seconds?: number } | undefined} named
 */
export async function mixed(sounds, seconds, named) {
  const buffer = new AudioBuffer({ length: Math.round(seconds * RATE), sampleRate: RATE });
  const [mix, context] = [buffer.getChannelData(0), new OfflineAudioContext(1, 1, RATE)];
  for (const name of new Set(sounds.map((one) => one[0]))) {
    const file = named(name);
    const bytes = new Uint8Array(file?.bytes ?? []).buffer;
    const decoded = await context.decodeAudioData(bytes).catch(() => null);
    for (const one of sounds) if (decoded && one[0] === name) add(mix, decoded, one, file?.seconds);
  }
  for (let at = 0; at < mix.length; at++) mix[at] = Math.tanh(mix[at]);
  return buffer;
}

/**
 * @param {Float32Array} mix
 * @param {AudioBuffer} decoded
 * @param {Mixed} sound
 * @param {number} [loop] Its seconds, in an MP3 that was made to loop.
 */
function add(mix, decoded, [, time, gain, pitch, until], loop) {
  const [left, right] = [0, decoded.numberOfChannels - 1].map((one) => decoded.getChannelData(one));
  const first = Math.round(time * RATE);
  const wanted = until === null ? left.length / pitch : (until - time) * RATE;
  const count = Math.min(Math.round(wanted), mix.length - first);
  const [start, length] = loop ? [LOOP_START * RATE, loop * RATE] : [0, left.length];
  for (let step = 0; step < count; step++) {
    let [place, level] = [step * pitch, gain / 2];
    if (until !== null) {
      if (place >= start) place = start + ((place - start) % length);
      level *= Math.min(1, Math.min(step, count - step) / TUNE_FADE / RATE);
    }
    const at = Math.floor(place);
    const [here, next] = [left[at] + right[at] || 0, left[at + 1] + right[at + 1] || 0];
    mix[first + step] += level * (here + (next - here) * (place - at));
  }
}
