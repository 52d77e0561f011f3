// @ts-check
// Plays the game's sounds through Web Audio.

import { SoundFiles } from "./sound-files.js";
import { LOOP_START, Tune } from "./tune.js";

/**
 * @typedef {object} Voice
 * @property {number} handle
 * @property {import("./sound-files.js").SoundFile} sound
 * @property {GainNode} volume
 * @property {number} gain Where the volume is, or is going.
 * @property {number} pitch
 * @property {boolean} loop
 * @property {number} asked When.
 * @property {AudioBuffer | Uint8Array | null} ready Its samples, or an MP3 to play in pieces.
 * @property {AudioBufferSourceNode | Tune | null} source Once it has started.
 */

const TOO_LATE_MS = 500;
const STUCK_MS = 1000;
const AUDIBLE = 0.01; // As in the build, which notes an effect's `onset` by it.
const LONGEST_WHOLE_LOOP = 10; // Seconds.

/**
 * The seconds of silence that this browser's MP3 decoder has put before an effect.
 * @param {AudioBuffer} buffer
 * @param {number} [onset]
 */
function delayOf(buffer, onset) {
  if (onset === undefined) return 0;
  const first = buffer.getChannelData(0).findIndex((sample) => Math.abs(sample) > AUDIBLE);
  return Math.max(0, first / buffer.sampleRate - onset);
}

export class Sound {
  /** @type {AudioContext | null} */
  #context = null;
  files = new SoundFiles();
  /** @type {Map<number, Voice>} */
  #voices = new Map();
  #paused = false;
  #watch = 0;

  constructor() {
    // A browser allows sound only from within a gesture, and which event counts as one differs.
    for (const type of ["pointerdown", "pointerup", "touchend", "keydown"]) {
      addEventListener(type, () => this.#wake(), { capture: true });
    }
  }

  /** Decodes the few effects that every touch needs. The others are decoded when they are played. */
  async prepare() {
    for (const sound of this.files.urgent) await this.files.decoded(sound, this.#audio);
  }

  /**
   * Makes a sound that is not of this build playable as `file`.
   * @param {string} file
   * @param {Uint8Array} bytes Of WAV, Ogg or MP3.
   * @param {number} [seconds] Given with an MP3 that the build has made to loop.
   */
  add(file, bytes, seconds) {
    this.files.add({ file, bytes, seconds: seconds || undefined });
  }

  /**
   * @param {number} handle
   * @param {string} file
   * @param {number} gain
   * @param {number} pitch
   * @param {boolean} loop
   */
  play(handle, file, gain, pitch, loop) {
    const sound = this.files.named(file);
    if (!sound || (this.#paused && !loop)) return;
    const [volume, asked] = [new GainNode(this.#audio, { gain }), performance.now()];
    const voice = { handle, volume, gain, sound, pitch, loop, asked, ready: null, source: null };
    this.#voices.set(handle, voice);
    this.#load(voice, loop && pitch === 1 && (sound.seconds ?? 0) > LONGEST_WHOLE_LOOP);
  }

  /**
   * @param {number} handle
   * @param {number} gain
   * @param {number} seconds
   * @param {boolean} stop
   */
  fade(handle, gain, seconds, stop) {
    const voice = this.#voices.get(handle);
    if (!voice) return;
    voice.gain = gain;
    const level = voice.volume.gain;
    const [now, from] = [this.#audio.currentTime, level.value];
    level.cancelScheduledValues(now);
    level.setValueAtTime(from, now);
    level.linearRampToValueAtTime(gain, now + seconds);
    if (stop) setTimeout(() => this.#end(voice), seconds * 1000);
  }

  silence() {
    for (const voice of this.#voices.values()) this.#end(voice);
  }

  pause() {
    this.#paused = true;
    clearTimeout(this.#watch);
    this.#watch = 0;
    for (const voice of this.#voices.values()) if (!voice.loop) this.#end(voice);
    this.#context?.suspend();
  }

  resume() {
    this.#paused = false;
    this.#wake();
  }

  get #audio() {
    if (!this.#context) {
      this.#context = new AudioContext();
      this.#context.onstatechange = () => {
        this.#startWaiting();
        this.#watchClock();
      };
      if (this.#paused) this.#context.suspend();
    }
    return this.#context;
  }

  #wake() {
    if (this.#paused) return;
    this.#context?.resume().catch(() => {});
    this.#watchClock();
  }

  // After the lock screen Safari's context can stay "interrupted", or be "running" with its clock
  // stopped. Only a new one sounds again. A "suspended" one is just waiting for a touch.
  #watchClock() {
    const context = this.#context;
    if (this.#watch || this.#paused || !context || context.state === "suspended") return;
    const { currentTime, state } = context;
    this.#watch = setTimeout(() => {
      this.#watch = 0;
      if (context.state !== state) this.#watchClock();
      else if (context.currentTime === currentTime) this.#renew(context);
    }, STUCK_MS);
  }

  /**
   * Tunes start again in the new context; decoded sounds belong to none, and stay.
   * @param {AudioContext} stuck
   */
  #renew(stuck) {
    stuck.onstatechange = null;
    stuck.close().catch(() => {});
    this.#context = null;
    for (const voice of this.#voices.values()) {
      if (voice.source instanceof Tune) voice.source.stop();
      else if (voice.source) voice.source.onended = null;
      const volume = new GainNode(this.#audio, { gain: voice.gain });
      if (voice.loop) Object.assign(voice, { source: null, volume });
      else this.#end(voice);
    }
    this.#startWaiting();
  }

  /**
   * @param {Voice} voice
   * @param {boolean} inPieces
   */
  async #load(voice, inPieces) {
    const [files, { sound }] = [this.files, voice];
    const bytes = inPieces ? await files.bytes(sound).catch(() => null) : null;
    voice.ready = bytes ?? (await files.decoded(sound, this.#audio));
    if (voice.ready) this.#startWaiting();
    else this.#end(voice);
  }

  // An effect waits a moment for the first gesture to end, so that the first tap is heard too.
  #startWaiting() {
    for (const voice of this.#voices.values()) {
      const { ready } = voice;
      if (voice.source || !ready) continue;
      if (!voice.loop && performance.now() - voice.asked > TOO_LATE_MS) this.#end(voice);
      else if (this.#audio.state !== "running") continue;
      else if (ready instanceof Uint8Array) this.#startInPieces(voice, ready);
      else this.#startWhole(voice, ready);
    }
  }

  /**
   * @param {Voice} voice
   * @param {Uint8Array} mp3
   */
  #startInPieces(voice, mp3) {
    voice.volume.connect(this.#audio.destination);
    voice.source = new Tune(mp3, voice.sound.seconds ?? 0, voice.volume);
    voice.source.play().catch((error) => {
      console.warn(`${voice.sound.file} cannot be played in pieces, and is decoded whole.`, error);
      voice.source = voice.ready = null;
      this.#load(voice, false);
    });
  }

  /**
   * @param {Voice} voice
   * @param {AudioBuffer} buffer
   */
  #startWhole(voice, buffer) {
    const { loop, pitch, sound, volume } = voice;
    const source = new AudioBufferSourceNode(this.#audio, { buffer, loop, playbackRate: pitch });
    if (sound.seconds) {
      [source.loopStart, source.loopEnd] = [LOOP_START, LOOP_START + sound.seconds];
    }
    source.onended = () => this.#end(voice);
    source.connect(volume).connect(this.#audio.destination);
    if (loop) source.start();
    else source.start(0, delayOf(buffer, sound.onset), sound.seconds ?? buffer.duration);
    voice.source = source;
  }

  /** @param {Voice} voice */
  #end(voice) {
    // A new hospital counts its handles from the start.
    if (this.#voices.get(voice.handle) === voice) this.#voices.delete(voice.handle);
    voice.source?.stop();
    voice.volume.disconnect();
  }
}
