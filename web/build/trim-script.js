// Pyodide's script offers native packages 8,500 of the wasm's symbols, and WebGL, SDL and much else
// of its own. It wires up every one at each start. The page loads no native package, so this keeps
// only what the wasm and Pyodide's own scripts use.

import { minifySync } from "vite";

// Emscripten declares a variable for each export, then assigns them all in this one function.
const WIRING = /var ([\w$,]+);function assignWasmExports\(wasmExports\)\{([^}]+)\}/;
// It lists its own functions for the wasm to import, and again as properties of the module.
const OFFERS = /(?<=var wasmImports=\{)[^}]+/;
const PROPERTY = /(?<=[;}])Module\["([\w$]+)"\]=\1;/g;
const SIGNATURE = /(?<=[;}])([\w$]+)\.sig="\w+";/g;
// It also compiles a small module for each of 274 WebGL functions, just to give it an address.
const ADDRESSING = "Object.entries(GOT)){if(entry.value==-1){";
const NO_WEBGL = 'if(symName.startsWith("emscripten_gl")){entry.value=0;continue}';

/**
 * Gives the trimmed script, and the names of the wasm's exports that it needs.
 * @param {string} glue @param {string} loader @param {Buffer<ArrayBuffer>} wasm
 */
export function trimScript(glue, loader, wasm) {
  if (!WIRING.test(glue) || !OFFERS.test(glue) || !glue.includes(ADDRESSING))
    throw new Error("This Pyodide wires up its symbols in another way.");
  const imported = WebAssembly.Module.imports(new WebAssembly.Module(wasm))
    .map(({ name }) => name)
    .filter((name) => !name.startsWith("emscripten_gl"));
  const { script, symbols } = withUsedExports(glue, [...wordsIn(loader), ...imported]);
  const lean = withUsedOffers(script, loader, imported)
    .replace(ADDRESSING, ADDRESSING + NO_WEBGL)
    // The page's policy forbids eval, and a direct call of it makes a minifier keep everything.
    .replace(/(?<=[;=]|return )eval\(/g, "globalThis.eval(");
  // Pyodide's errors are known by the names of their classes.
  const { code } = minifySync("pyodide.asm.mjs", lean, { mangle: { keepNames: true } });
  return { script: Buffer.from(code), symbols };
}

/** @param {string} glue @param {string[]} namedElsewhere */
function withUsedExports(glue, namedElsewhere) {
  const [wiring = "", variables = "", assignments = ""] = WIRING.exec(glue) ?? [];
  const used = new Set([...wordsIn(glue.replace(wiring, "")), ...namedElsewhere]);
  const isNeeded = (/** @type {string} */ line) =>
    wordsIn(line.replace(/\b(Module|wasmExports)\b|\.value.*/g, "")).some((name) => used.has(name));
  const kept = assignments.split(";").filter(isNeeded);
  const symbols = new Set([...used, ...wordsIn(kept.join())]);
  const declared = variables.split(",").filter((name) => symbols.has(name));
  const rewired = `var ${declared};function assignWasmExports(wasmExports){${kept.join(";")}}`;
  return { script: glue.replace(wiring, () => rewired), symbols };
}

/**
 * Drops each mention that only offers a function, so that the minifier can drop the function.
 * @param {string} glue @param {string} loader @param {string[]} imported
 */
function withUsedOffers(glue, loader, imported) {
  const [offers = ""] = OFFERS.exec(glue) ?? [];
  const taken = offers.split(",").filter((offer) => imported.includes(wordsIn(offer)[0] ?? ""));
  const functions = new Set(wordsIn(taken.join()));
  const properties = new Set(`${glue.replace(PROPERTY, "")}${loader}`.match(/(?<=[."])[\w$]+/g));
  return glue
    .replace(OFFERS, () => taken.join())
    .replace(PROPERTY, (line, name) => (properties.has(name) ? line : ""))
    .replace(SIGNATURE, (line, name) => (functions.has(name) ? line : ""));
}

/** @param {string} script */
const wordsIn = (script) => script.match(/[\w$]+/g) ?? [];
