// @ts-check
// Puts a large file together piece by piece, on the disk: a browser keeps a new Blob in memory,
// and one that comes out of IndexedDB in a file.

import * as disposable from "./disposable.js";

const PREFIX = "spool/";
// Safari's Blobs in IndexedDB are not to be relied on, so a small file does without.
const MOST_IN_MEMORY = 16e6;

let spools = 0;

/** Deletes the pieces that an earlier page has left, which hold the family's photos. */
export const clearSpool = () => disposable.removeAll(PREFIX);

export class Spool {
  size = 0;
  #prefix = `${PREFIX}${spools++}/`;
  /** @type {Blob[]} */
  #pieces = [];
  #last = Promise.resolve();

  /** Resolves when the piece has left memory, if it can. @param {Uint8Array<ArrayBuffer>} bytes */
  add(bytes) {
    const piece = new Blob([bytes]);
    const large = (this.size += piece.size) > MOST_IN_MEMORY;
    return (this.#last = this.#last.then(async () => {
      this.#pieces.push(
        (large && (await onDisk(this.#prefix + this.#pieces.length, piece))) || piece,
      );
    }));
  }

  async whole() {
    await this.#last;
    return new Blob(this.#pieces, { type: "application/octet-stream" });
  }

  /** Deletes the pieces. Chromium keeps their files for as long as a Blob of them is in use. */
  async discard() {
    await this.#last;
    await disposable.removeAll(this.#prefix);
  }
}

/**
 * The same bytes from the disk, or nothing if they cannot be read back.
 *
 * @param {string} key @param {Blob} piece
 */
async function onDisk(key, piece) {
  await disposable.put(key, piece);
  /** @type {Blob | undefined} */
  const kept = await disposable.get(key);
  const end = await kept
    ?.slice(piece.size - 1)
    .arrayBuffer()
    .catch(() => {});
  return end?.byteLength === 1 ? kept : undefined;
}
