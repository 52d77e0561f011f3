// Plays the game's sounds through Web Audio.

import build from "./build.js";

const TOO_LATE_MS = 500;
const STUCK_MS = 1000;
const LONGEST_EFFECT = 10;
const LOOP_START = 0.5; // The build repeats a tune's first second after its end.
const AUDIBLE = 0.01; // As in the build, which notes an effect's `onset` by it.

/** The seconds of silence that this browser's MP3 decoder has put before an effect. */
function delayOf(buffer, onset) {
  if (onset === undefined) return 0;
  const first = buffer.getChannelData(0).findIndex((sample) => Math.abs(sample) > AUDIBLE);
  return Math.max(0, first / buffer.sampleRate - onset);
}

async function fetched(file) {
  return (await fetch(new URL(file, import.meta.url))).arrayBuffer();
}

export class Sound {
  #context = null;
  #added = new Map();
  #effects = new Map();
  #voices = new Map();
  #paused = false;
  #watch = null;

  constructor() {
    // A browser allows sound only from within a gesture, and which event counts as one differs.
    for (const type of ["pointerdown", "pointerup", "touchend", "keydown"]) {
      addEventListener(type, () => this.#wake(), { capture: true });
    }
  }

  /** Decodes the effects ahead. Tunes are 40 MB each, and are held only while they play. */
  async prepare() {
    for (const sound of Object.values(build.sounds)) {
      if (!sound.seconds) await this.#buffer(sound);
    }
  }

  /**
   * Makes a sound that is not of this build playable as `file`. `bytes` is a Uint8Array of WAV,
   * Ogg or MP3; `seconds` is given with an MP3 that the build has made to loop.
   */
  add(file, bytes, seconds) {
    this.#effects.delete(this.#added.get(file));
    this.#added.set(file, { file, bytes, seconds: seconds || undefined });
  }

  play(handle, file, gain, pitch, loop) {
    const sound = this.#added.get(file) ?? build.sounds[file];
    if (!sound || (this.#paused && !loop)) return;
    const volume = new GainNode(this.#audio, { gain });
    const voice = { handle, volume, gain, sound, pitch, loop, asked: performance.now() };
    this.#voices.set(handle, voice);
    this.#buffer(sound).then((buffer) => {
      voice.buffer = buffer;
      if (buffer) this.#startWaiting();
      else this.#end(voice);
    });
  }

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
    this.#watch = null;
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
      this.#watch = null;
      if (context.state !== state) this.#watchClock();
      else if (context.currentTime === currentTime) this.#renew();
    }, STUCK_MS);
  }

  /** Tunes start again in the new context; decoded sounds belong to none, and stay. */
  #renew() {
    this.#context.onstatechange = null;
    this.#context.close().catch(() => {});
    this.#context = null;
    for (const voice of this.#voices.values()) {
      if (voice.source) voice.source.onended = null;
      const volume = new GainNode(this.#audio, { gain: voice.gain });
      if (voice.loop) Object.assign(voice, { source: null, volume });
      else this.#end(voice);
    }
    this.#startWaiting();
  }

  #buffer(sound) {
    const buffer = this.#effects.get(sound) ?? this.#decode(sound);
    this.#effects.set(sound, buffer);
    return buffer;
  }

  async #decode(sound) {
    try {
      // Decoding takes the bytes away, so it gets a copy.
      const bytes = await (sound.bytes?.slice().buffer ?? fetched(sound.file));
      const buffer = await this.#audio.decodeAudioData(bytes);
      if (buffer.duration > LONGEST_EFFECT) this.#effects.delete(sound);
      return buffer;
    } catch (error) {
      console.warn(`${sound.file} cannot be played.`, error);
      this.#effects.delete(sound);
      return null;
    }
  }

  // An effect waits a moment for the first gesture to end, so that the first tap is heard too.
  #startWaiting() {
    for (const voice of this.#voices.values()) {
      if (voice.source || !voice.buffer) continue;
      if (!voice.loop && performance.now() - voice.asked > TOO_LATE_MS) this.#end(voice);
      else if (this.#audio.state === "running") this.#start(voice);
    }
  }

  #start(voice) {
    const { buffer, loop, pitch, sound, volume } = voice;
    const source = new AudioBufferSourceNode(this.#audio, { buffer, loop, playbackRate: pitch });
    if (sound.seconds) [source.loopStart, source.loopEnd] = [LOOP_START, LOOP_START + sound.seconds];
    source.onended = () => this.#end(voice);
    source.connect(volume).connect(this.#audio.destination);
    if (loop) source.start();
    else source.start(0, delayOf(buffer, sound.onset), sound.seconds ?? buffer.duration);
    voice.source = source;
  }

  #end(voice) {
    // A new hospital counts its handles from the start.
    if (this.#voices.get(voice.handle) === voice) this.#voices.delete(voice.handle);
    voice.source?.stop();
    voice.volume.disconnect();
  }
}
