// Picks and offers files, through the Android app where there is one, or else the browser.

import { fromBase64, toBase64 } from "./base64.js";

const LARGEST = 200e6; // As LARGEST_FILE in requests.py.
const MOST_FILES = 2000; // As in folders.py.
const WANTED = /\.(json|png|jpg|zip|whl)$/i;
const PIECE = 2 ** 23; // Of a file that goes to the Android app.
const KEEP_URL_MS = 60000;

/** Gives the file's bytes, or undefined if none was picked. */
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
    input.onchange = () => resolve(bytesOf(input.files[0]));
    // Safari takes `click()` only within the tap itself, and this for some seconds after it.
    try {
      input.showPicker();
    } catch {
      resolve(undefined);
    }
  });
}

/**
 * Calls `dropped(bytes)` for a file let go on the page, which the browser would else open, and for
 * one that was picked while Android had ended the app; `droppedFolder(paths, files)` for a folder.
 */
export function takeUnasked(dropped, droppedFolder) {
  hearPicked((bytes) => bytes && dropped(bytes));
  window.CozypawAndroid?.listening?.();
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    const item = [...event.dataTransfer.items].find(({ kind }) => kind === "file");
    const entry = item?.webkitGetAsEntry();
    if (entry?.isDirectory) readFolder(entry).then((read) => droppedFolder(...read));
    else if (file) bytesOf(file).then(dropped);
  });
}

/** Gives whether the file was saved. A download does not tell, so it is taken on trust. */
export function offerFile(name, bytes) {
  return new Promise((resolve) => {
    if (window.CozypawAndroid) {
      window.cozypaw.fileSaved = resolve;
      try {
        for (; bytes.length > PIECE; bytes = bytes.subarray(PIECE)) {
          window.CozypawAndroid.savePiece(toBase64(bytes.subarray(0, PIECE)));
        }
        window.CozypawAndroid.saveFile(name, toBase64(bytes));
      } catch {
        resolve(false);
      }
      return;
    }
    // From an iPad's Home Screen a download does nothing, or opens a preview with no way back.
    // The share sheet opens only for some seconds after the tap.
    if (navigator.standalone && navigator.maxTouchPoints && navigator.share) {
      const files = [new File([bytes], name, { type: "application/zip" })];
      resolve(navigator.share({ files }).then(() => true, () => false));
      return;
    }
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
    resolve(true);
  });
}

// A folder that is too large or cannot be read is passed on empty, and so refused.
async function readFolder(folder) {
  const [paths, files] = [[], []];
  let size = 0;
  try {
    for await (const entry of entriesIn(folder)) {
      if (!WANTED.test(entry.name)) continue;
      const file = await new Promise((found, fail) => entry.file(found, fail));
      if (paths.length >= MOST_FILES || (size += file.size) > LARGEST) return [[], []];
      paths.push(entry.fullPath.slice(folder.fullPath.length + 1));
      files.push(new Uint8Array(await file.arrayBuffer()));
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

// The Android app sends a large file in pieces. An empty last one says that it could not be read.
function hearPicked(picked) {
  const pieces = [];
  window.cozypaw.filePiece = (text) => void pieces.push(fromBase64(text));
  window.cozypaw.filePicked = (text) => {
    const before = pieces.splice(0);
    if (text === null) picked(undefined);
    else if (!text || !before.length) picked(fromBase64(text));
    else bytesOf(new Blob([...before, fromBase64(text)])).then(picked);
  };
}

// A film picked by mistake, or a file that cannot be read, is passed on empty, and so refused.
async function bytesOf(file) {
  if (!file) return undefined;
  return new Uint8Array(file.size > LARGEST ? 0 : await file.arrayBuffer().catch(() => 0));
}
