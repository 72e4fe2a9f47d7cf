// Runs compile.py in Pyodide, with the current folder as its /work.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/work", process.cwd());
pyodide.runPython(readFileSync(new URL("compile.py", import.meta.url), "utf8"));
