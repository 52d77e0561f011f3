// @ts-check
// Hands a parent a file that the game writes in pieces: through the Android app, an iPad's share
// sheet or a download.

import { toBase64 } from "./base64.js";
import { ask } from "./dialog.js";
import { Spool } from "./spool.js";
import { say } from "./words.js";

/** @typedef {import("./values.js").Bytes} Bytes */

const PIECE = 2 ** 21;
const KEEP_MS = 10 * 60e3; // For a download to finish.

/** @param {string} name */
function typeOf(name) {
  const ending = /\.(mp4|webm)$/.exec(name)?.[1];
  return ending ? `video/${ending}` : "application/zip";
}

export class Offer {
  #target = window.CozypawAndroid ? new AppDocument(window.CozypawAndroid) : new BrowserFile();
  #piece = new Uint8Array(PIECE);
  #filled = 0;

  /** @param {Bytes} bytes */
  add(bytes) {
    while (this.#filled + bytes.length > PIECE) {
      const room = PIECE - this.#filled;
      this.#piece.set(bytes.subarray(0, room), this.#filled);
      this.#target.add(this.#piece);
      [bytes, this.#filled] = [bytes.subarray(room), 0];
    }
    this.#piece.set(bytes, this.#filled);
    this.#filled += bytes.length;
  }

  /** Resolves when the pieces so far have left memory. */
  settled() {
    return this.#target.settled;
  }

  /** Gives whether the file was saved. @param {string} name @returns {Promise<boolean>} */
  finish(name) {
    return this.#target.finish(name, this.#piece.subarray(0, this.#filled));
  }

  drop() {
    this.#target.drop();
  }
}

/** See Bridge.smali. */
class AppDocument {
  settled = Promise.resolve();
  #app;
  #failed = false;

  /** @param {NonNullable<Window["CozypawAndroid"]>} app */
  constructor(app) {
    this.#app = app;
    this.drop(); // Of an export that an earlier Python left unfinished.
  }

  /** @param {Bytes} piece */
  add(piece) {
    try {
      if (!this.#failed) this.#app.savePiece(toBase64(piece));
    } catch {
      this.#failed = true;
    }
  }

  /** @param {string} name @param {Bytes} last @returns {Promise<boolean>} */
  finish(name, last) {
    return new Promise((resolve) => {
      if (this.#failed) return resolve(false);
      window.cozypaw.fileSaved = resolve;
      this.#app.saveFile(name, toBase64(last));
    }).catch(() => false);
  }

  drop() {
    this.#app.dropPieces?.();
  }
}

class BrowserFile {
  settled = Promise.resolve();
  #spool = new Spool();

  /** @param {Bytes} piece */
  add(piece) {
    this.settled = this.#spool.add(piece);
  }

  /** A download does not tell how it ends, so it is taken on trust. @param {string} name @param {Bytes} last */
  async finish(name, last) {
    this.add(last);
    const whole = await this.#spool.whole();
    // From an iPad's Home Screen a download does nothing, or opens a preview with no way back.
    if (Reflect.get(navigator, "standalone") && navigator.maxTouchPoints && "share" in navigator) {
      const shared = await share(new File([whole], name, { type: typeOf(name) }));
      setTimeout(() => this.drop(), KEEP_MS);
      return shared;
    }
    const href = URL.createObjectURL(whole);
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => (URL.revokeObjectURL(href), this.drop()), KEEP_MS);
    return true;
  }

  drop() {
    this.#spool.discard();
  }
}

/**
 * The share sheet opens only for some seconds after a tap, so a long export asks for another.
 *
 * @param {File} file
 * @returns {Promise<boolean>}
 */
async function share(file) {
  try {
    await navigator.share({ files: [file] });
    return true;
  } catch (error) {
    if (!(error instanceof Error) || error.name !== "NotAllowedError") return false;
    return (await ask("ready", [say("ready.text"), file.name])) && share(file);
  }
}
