// Picks files, through the Android app where there is one, or else the browser.
// A file stays on the disk: the worker gets a Blob, and reads the parts that it needs.

import { fromBase64 } from "./base64.js";
import { Spool } from "./spool.js";

const LARGEST = 16e9; // As LARGEST_FILE in requests.py.
const LARGEST_PHOTO = 100e6; // As there.
const MOST_FILES = 50000; // As in folders.py.

/** Gives the file as a Blob, or undefined if none was picked. */
export function pickFile(photo) {
  return new Promise((resolve) => {
    if (window.CozypawAndroid) {
      hearPicked(resolve);
      if (photo) window.CozypawAndroid.pickPhoto();
      else window.CozypawAndroid.pickFile();
      return;
    }
    // Safari forgets an input that is not in the document while its picker is open.
    document.querySelector("input")?.remove();
    const input = document.body.appendChild(document.createElement("input"));
    // Asked for an image, an iPad offers its camera and hands over JPEG in place of HEIC.
    Object.assign(input, { type: "file", hidden: true, accept: photo ? "image/*" : "" });
    input.oncancel = () => resolve(undefined);
    input.onchange = () => resolve(input.files[0]);
    // Safari takes `click()` only within the tap itself, and this for some seconds after it.
    try {
      input.showPicker();
    } catch {
      resolve(undefined);
    }
  });
}

/**
 * Calls `dropped(file)` for a file let go on the page, which the browser would else open, and for
 * one that was picked while Android had ended the app; `droppedFolder(paths, files, name)` for a folder.
 */
export function takeUnasked(dropped, droppedFolder) {
  hearPicked((file) => file && dropped(file));
  window.CozypawAndroid?.listening?.();
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    const item = [...event.dataTransfer.items].find(({ kind }) => kind === "file");
    const entry = item?.webkitGetAsEntry();
    if (entry?.isDirectory) readFolder(entry).then((read) => droppedFolder(...read, entry.name));
    else if (file) dropped(file);
  });
}

// A folder with too many files, or one that cannot be read, is passed on empty, and so refused.
async function readFolder(folder) {
  const [paths, files] = [[], []];
  try {
    for await (const entry of entriesIn(folder)) {
      if (paths.length >= MOST_FILES) return [[], []];
      paths.push(entry.fullPath.slice(folder.fullPath.length + 1));
      files.push(await new Promise((found, fail) => entry.file(found, fail)));
    }
  } catch {
    return [[], []];
  }
  return [paths, files];
}

async function* entriesIn(folder) {
  const reader = folder.createReader();
  const more = () => new Promise((found, fail) => reader.readEntries(found, fail));
  for (let entries = await more(); entries.length; entries = await more()) {
    for (const entry of entries) yield* entry.isDirectory ? entriesIn(entry) : [entry];
  }
}

// The Android app sends a large file in pieces, each when it is asked for. An empty last one says
// that it could not be read.
function hearPicked(picked) {
  let spool;
  let largest;
  window.cozypaw.filePiece = async (text) => {
    const piece = fromBase64(text);
    if (!spool) [spool, largest] = [new Spool(), text.startsWith("UEs") ? LARGEST : LARGEST_PHOTO];
    await spool.add(piece);
    if (spool.size <= largest) return window.CozypawAndroid.nextPiece();
    // Such as a film picked by mistake. This much of it is enough for the game to refuse it.
    picked(await spool.whole());
    spool.discard();
    spool = undefined;
  };
  window.cozypaw.filePicked = async (text) => {
    const before = spool;
    spool = undefined;
    const parts = text && before ? [await before.whole()] : [];
    picked(text === null ? undefined : new Blob([...parts, fromBase64(text)]));
    before?.discard();
  };
}
