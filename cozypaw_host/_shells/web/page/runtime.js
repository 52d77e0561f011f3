// Fetches Pyodide and the game's files, for a worker that can fetch nothing itself.

import build from "./build.js";

const SCRIPTS = ["pyodide/pyodide.asm.js", "pyodide/pyodide.js", "worker.js"];
const ALWAYS = ["pyodide/pyodide.asm.wasm", "pyodide/pyodide-lock.json"];
const IN_A_SNAPSHOT = ["pyodide/python_stdlib.zip", "game.bin"];

/** The pieces of the worker's script. */
export async function fetchScript() {
  // Pyodide avoids a crash on iPads, which it knows by this number, and a worker lacks it.
  const head = `"use strict"; navigator.maxTouchPoints = ${navigator.maxTouchPoints};\n`;
  const scripts = await Promise.all(SCRIPTS.map((path) => fetched(path)));
  return [head, ...scripts.flatMap((script) => [script, "\n"])];
}

/** Buffers by file name. `progress` hears shares from 0 to 1. */
export async function fetchFiles(progress, snapshot) {
  let loaded = 0;
  const count = (bytes) => progress(Math.min(1, (loaded += bytes) / build.bytes));
  // With a snapshot they have been here before, and counting would take longer than fetching.
  const [paths, heard] = snapshot ? [ALWAYS] : [[...ALWAYS, ...IN_A_SNAPSHOT], count];
  const named = paths.map(async (path) => [nameOf(path), await fetched(path, heard)]);
  const files = Object.fromEntries(await Promise.all(named));
  progress(1);
  return files;
}

const nameOf = (path) => path.split("/").pop();

async function fetched(path, heard) {
  try {
    const response = await fetch(new URL(path, import.meta.url));
    if (!response.ok) throw new Error(response.status);
    if (heard) count(response.clone().body.getReader(), heard).catch(() => {});
    return await response.arrayBuffer();
  } catch (error) {
    throw new Error(`${nameOf(path)} did not load (${error.message})`);
  }
}

async function count(reader, heard) {
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    heard(part.value.length);
  }
}
