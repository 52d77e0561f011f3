// @ts-check
// Makes a video of a film's frames and sounds. See StartVideo in requests.py.
// Only an export loads this, and with it Mediabunny.

import * as bunny from "./mediabunny.js";
import { eachOp, readFrame } from "./ops.js";
import { Painter } from "./painter.js";
import { asBitmaps } from "./raster.js";
import { mixed, RATE } from "./video-sound.js";

/** @typedef {import("./images.js").Description & { pixels?: ImageBitmap | null, used?: number }} Held */

const [WIDTH, HEIGHT, FRAMES_A_SECOND] = [1280, 720, 25];
const [PICTURE, SOUND] = [{ bitrate: 1.6e6 }, { bitrate: 96e3 }];
const KEPT_FOR_FRAMES = 75;

/** H.264 with AAC in MP4, or else WebM. Null if the device can encode neither. */
async function chooseFormat() {
  const [size, rate] = [
    { width: WIDTH, height: HEIGHT, ...PICTURE },
    { numberOfChannels: 1, sampleRate: RATE, ...SOUND },
  ];
  if (await bunny.canEncodeVideo("avc", size)) {
    // Safari before 26 and Chromium on Linux encode no AAC themselves.
    if (!(await bunny.canEncodeAudio("aac", rate))) {
      (await import("./mediabunny-aac.js")).registerAacEncoder();
    }
    const format = new bunny.Mp4OutputFormat({ fastStart: "in-memory" });
    return { format, video: "avc", audio: "aac" };
  }
  const video = await bunny.getFirstEncodableVideoCodec(["vp8", "vp9"], size);
  const audio = await bunny.getFirstEncodableAudioCodec(["opus", "vorbis"], rate);
  return video && audio && { format: new bunny.WebMOutputFormat(), video, audio };
}

export class Video {
  #images;
  #canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  /** @type {Map<string, Held>} */
  #bitmaps = new Map();
  #count = 0;
  /** @type {any} */
  #output;
  /** @type {any} */
  #picture;

  /** @param {import("./images.js").Images} images */
  constructor(images) {
    this.#images = images;
  }

  /**
   * Gives false if the device cannot make a video.
   * @param {number} frames
   * @param {import("./video-sound.js").Mixed[]} sounds
   * @param {(name: string) => { bytes?: Uint8Array, seconds?: number } | undefined} named
   */
  async start(frames, sounds, named) {
    const chosen = await chooseFormat();
    if (!chosen) return false;
    this.#output = new bunny.Output({ format: chosen.format, target: new bunny.BufferTarget() });
    this.#picture = new bunny.CanvasSource(this.#canvas, { codec: chosen.video, ...PICTURE });
    const sound = new bunny.AudioBufferSource({ codec: chosen.audio, ...SOUND });
    this.#output.addVideoTrack(this.#picture, { frameRate: FRAMES_A_SECOND });
    this.#output.addAudioTrack(sound);
    await this.#output.start();
    await sound.add(await mixed(sounds, frames / FRAMES_A_SECOND, named));
    sound.close();
    return true;
  }

  /** @param {Float64Array} numbers As frames.py writes a frame. */
  async add(numbers) {
    const ops = readFrame(numbers);
    await this.#rasterise(ops, numbers[0]);
    const context = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d"));
    Object.assign(context, { fillStyle: "#fff", globalAlpha: 1 }).fillRect(0, 0, WIDTH, HEIGHT);
    const painter = /** @type {any} */ (new Painter(context, numbers[0]));
    for (const op of ops) painter[op.kind](op);
    await this.#picture.add(this.#count / FRAMES_A_SECOND, 1 / FRAMES_A_SECOND);
    this.#count += 1;
    this.#release(this.#count - KEPT_FOR_FRAMES);
  }

  /** @returns {Promise<[ending: string, file: Uint8Array<ArrayBuffer>]>} */
  async finish() {
    await this.#output.finalize();
    return [this.#output.format.fileExtension, new Uint8Array(this.#output.target.buffer)];
  }

  async drop() {
    this.#release(Infinity);
    if (this.#output?.state === "started") await this.#output.cancel();
    this.#canvas.width = 0;
  }

  /**
   * @param {import("./ops.js").Op[]} ops
   * @param {number} scale
   */
  async #rasterise(ops, scale) {
    /** @type {Held[]} */
    const lacking = [];
    eachOp(ops, (op) => {
      if (op.kind !== "sprite") return;
      const key = `${op.image} ${op.detail}`;
      if (!this.#bitmaps.has(key)) {
        lacking.unshift(this.#images.describe(op.image, scale * op.detail));
        this.#bitmaps.set(key, lacking[0]);
      }
      op.bitmap = Object.assign(this.#bitmaps.get(key) ?? {}, { used: this.#count });
    });
    const made = await Promise.all(asBitmaps([...lacking]));
    lacking.forEach((one, at) => (one.pixels = made[at]));
  }

  /** @param {number} usedBefore */
  #release(usedBefore) {
    for (const [key, { pixels, used = 0 }] of this.#bitmaps) {
      if (used < usedBefore && this.#bitmaps.delete(key)) pixels?.close();
    }
  }
}
