// The start, from the splash to a playable room.

import build from "./build.js";
import { Shell } from "./shell.js";

async function start(shell) {
  await shell.play();
  if (!build.serviceWorker) return;
  navigator.serviceWorker
    ?.register("sw.js")
    .catch((error) => console.warn("The game cannot be kept for offline play.", error));
  // Asked only once installed, since some browsers put the question to the child.
  if (!matchMedia("(display-mode: browser)").matches) navigator.storage?.persist?.();
}

const shell = new Shell();
start(shell).catch((error) => shell.stop("failed", error));
