// @ts-check
// The sounds by name: their bytes, and the decoded samples of those that were played last.

import build from "./build.js";

/**
 * @typedef {object} SoundFile
 * @property {string} file
 * @property {Uint8Array} [bytes] If it is not of this build.
 * @property {number} [seconds] Of the loop, in an MP3 that the build has made to loop.
 * @property {number} [onset] When an effect of this build becomes audible.
 */

const MOST_SECONDS = 20; // 4 MB of effects.
const AT_EACH_TOUCH = /^cozypaw_assets\/sounds\/sfx_(tap|pickup|place|snap|boing)\.wav$/;

export class SoundFiles {
  /** @type {Map<string, SoundFile>} */
  #added = new Map();
  /** @type {Map<SoundFile, { buffer: Promise<AudioBuffer | null>, seconds: number }>} */
  #decoded = new Map(); // The least recently played first.
  /** @type {SoundFile[]} The effects that answer a touch, and must not wait to be decoded. */
  urgent = Object.keys(build.sounds)
    .filter((name) => AT_EACH_TOUCH.test(name))
    .map((name) => build.sounds[name]);

  /** @param {SoundFile} sound */
  add(sound) {
    this.#added.set(sound.file, sound);
  }

  /**
   * @param {string} name
   * @returns {SoundFile | undefined}
   */
  named(name) {
    return this.#added.get(name) ?? build.sounds[name];
  }

  /** @param {SoundFile} sound */
  async bytes({ bytes, file }) {
    if (bytes) return bytes;
    return new Uint8Array(await (await fetch(new URL(file, import.meta.url))).arrayBuffer());
  }

  /**
   * Null if it cannot be played.
   * @param {SoundFile} sound
   * @param {BaseAudioContext} context
   */
  decoded(sound, context) {
    const entry = this.#decoded.get(sound) ?? { buffer: this.#decode(sound, context), seconds: 0 };
    this.#decoded.delete(sound);
    this.#decoded.set(sound, entry);
    return entry.buffer;
  }

  /**
   * @param {SoundFile} sound
   * @param {BaseAudioContext} context
   */
  async #decode(sound, context) {
    try {
      // Decoding takes the bytes away, so it gets a copy.
      const buffer = await context.decodeAudioData((await this.bytes(sound)).slice().buffer);
      this.#count(sound, buffer.duration * buffer.numberOfChannels);
      return buffer;
    } catch (error) {
      console.warn(`${sound.file} cannot be played.`, error);
      this.#decoded.delete(sound);
      return null;
    }
  }

  /**
   * @param {SoundFile} sound
   * @param {number} seconds
   */
  #count(sound, seconds) {
    const entry = this.#decoded.get(sound);
    if (entry && seconds < MOST_SECONDS / 2) entry.seconds = seconds;
    else this.#decoded.delete(sound);
    let total = [...this.#decoded.values()].reduce((sum, one) => sum + one.seconds, 0);
    for (const [oldest, one] of this.#decoded) {
      if (total <= MOST_SECONDS) return;
      if (this.urgent.includes(oldest)) continue;
      this.#decoded.delete(oldest);
      total -= one.seconds;
    }
  }
}
