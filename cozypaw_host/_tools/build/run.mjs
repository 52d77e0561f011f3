// node run.mjs SCRATCH FUNCTION: calls a function of bytecode.py in Pyodide, with SCRATCH as /job.

import { writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { pathToFileURL } from "node:url";

const [scratch, name] = process.argv.slice(2);
try {
  const folder = join(scratch, "pyodide");
  const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
  // A fixed hash seed makes the bytecode the same from build to build.
  const env = { PYTHONHASHSEED: "0" };
  const pyodide = await loadPyodide({ indexURL: folder + sep, env, stderr() {} });
  pyodide.mountNodeFS("/job", scratch);
  const answer = pyodide.runPython(`
import json, runpy
json.dumps(runpy.run_path("/job/bytecode.py")["${name}"]())`);
  writeFileSync(join(scratch, "answer.json"), answer);
} catch (error) {
  console.error(String(error.message).trim().split("\n").pop());
  process.exit(1);
}
