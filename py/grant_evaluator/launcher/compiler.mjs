// Runs compiler.py in Pyodide, because bytecode must come from the Python that will load it.
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";

// Column positions only decorate tracebacks, and take a fifth of the bytecode.
const pyodide = await loadPyodide({ indexURL: process.cwd(), env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.FS.writeFile("sources.zip", readFileSync("sources.zip"));
try {
  pyodide.runPython(readFileSync("compiler.py", "utf8"));
  writeFileSync("compiled.zip", pyodide.FS.readFile("compiled.zip"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
