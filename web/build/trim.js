// Pyodide exports 8,500 symbols for native packages to link against, and wires up every one at each
// start. The page loads no native package, so this keeps only those that Pyodide's own scripts use.

const EXPORT_SECTION = 7;
// Emscripten declares a variable for each export, then assigns them all in this one function.
const WIRING = /var ([\w$,]+);function assignWasmExports\(wasmExports\)\{([^}]+)\}/;
// It also compiles a small module for each of 274 WebGL functions, just to give it an address.
const ADDRESSING = "Object.entries(GOT)){if(entry.value==-1){";
const NO_WEBGL = 'if(symName.startsWith("emscripten_gl")){entry.value=0;continue}';

/** @param {Buffer<ArrayBuffer>} wasm @param {string} glue @param {string} loader */
export function trimmed(wasm, glue, loader) {
  const [wiring = "", variables = "", assignments = ""] = WIRING.exec(glue) ?? [];
  if (!wiring || !glue.includes(ADDRESSING))
    throw new Error("This Pyodide wires up its exports in another way.");
  const imported = WebAssembly.Module.imports(new WebAssembly.Module(wasm)).map(({ name }) => name);
  const used = new Set([...wordsIn(glue.replace(wiring, "")), ...wordsIn(loader), ...imported]);
  const isNeeded = (/** @type {string} */ line) =>
    wordsIn(line.replace(/\b(Module|wasmExports)\b|\.value.*/g, "")).some((name) => used.has(name));
  const kept = assignments.split(";").filter(isNeeded);
  const assigned = new Set(wordsIn(kept.join()));
  const declared = variables.split(",").filter((name) => assigned.has(name) || used.has(name));
  const rewired = `var ${declared};function assignWasmExports(wasmExports){${kept.join(";")}}`;
  return {
    wasm: withExports(wasm, (name) => assigned.has(name) || used.has(name)),
    glue: Buffer.from(
      glue.replace(wiring, () => rewired).replace(ADDRESSING, ADDRESSING + NO_WEBGL),
    ),
  };
}

/** @param {string} script */
const wordsIn = (script) => script.match(/[\w$]+/g) ?? [];

/** @param {Buffer} wasm @param {(name: string) => boolean} isKept */
function withExports(wasm, isKept) {
  let at = 8;
  function number() {
    for (let value = 0, shift = 0; ; shift += 7) {
      const byte = wasm.readUint8(at++);
      value |= (byte & 127) << shift;
      if (byte < 128) return value;
    }
  }
  /** Passes over bytes that follow their own length. */
  function sized() {
    const length = number();
    at += length;
    return wasm.subarray(at - length, at);
  }
  while (number() !== EXPORT_SECTION) sized();
  const start = at;
  number();
  const entries = Array.from({ length: number() }).flatMap(() => {
    const [from, name] = [at, sized().toString()];
    number(); // Its kind,
    number(); // and its index.
    return isKept(name) ? [wasm.subarray(from, at)] : [];
  });
  const section = Buffer.concat([leb128(entries.length), ...entries]);
  return Buffer.concat([
    wasm.subarray(0, start),
    leb128(section.length),
    section,
    wasm.subarray(at),
  ]);
}

/** @param {number} value @returns {Buffer} */
const leb128 = (value) =>
  value < 128 ? Buffer.of(value) : Buffer.of((value & 127) | 128, ...leb128(value >>> 7));
