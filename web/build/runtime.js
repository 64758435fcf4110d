// Writes the Python runtime that the worker loads, and runtime.json, which lists it.
// Every path holds a hash of its content, so a page can only ever load its own build's files.

import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { loadPyodide } from "pyodide";
import { trimScript } from "./trim-script.js";
import { trimWasm } from "./trim-wasm.js";

const [wheel = "", micropip = "", work = ""] = process.argv.slice(2);

/** @param {string} name */
const fromPyodide = (name) => readFileSync(join("node_modules/pyodide", name));

/** @param {Uint8Array | string} data */
const sha256 = (data) => createHash("sha256").update(data).digest("hex");

/** @param {string} name @param {Uint8Array} bytes */
function publish(name, bytes) {
  const digest = sha256(bytes);
  const path = `runtime/${digest.slice(0, 12)}/${name}`;
  const file = join(work, "public", path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, bytes);
  return { path, size: bytes.length, sha256: digest };
}

const CACHE = "node_modules/.cache/runtime";
/** What every slow step depends on: this Pyodide, and the scripts in this folder. */
const TOOLCHAIN = [
  fromPyodide("package.json"),
  ...readdirSync("build")
    .filter((name) => /\.(js|py|toml)$/.test(name))
    .map((name) => readFileSync(join("build", name))),
];

/**
 * Gives what `make` gave in an earlier build with the same inputs, or else runs it.
 * @param {(Uint8Array | string)[]} inputs @param {() => Promise<Uint8Array>} make
 */
async function cached(inputs, make) {
  const file = join(CACHE, sha256(inputs.map(sha256).join()));
  if (!existsSync(file)) {
    mkdirSync(CACHE, { recursive: true });
    // It goes under another name first, so that a build which is cut off leaves no half of it.
    writeFileSync(`${file}.${process.pid}`, await make());
    renameSync(`${file}.${process.pid}`, file);
  }
  return readFileSync(file);
}

/** A new interpreter for each compilation, so that one file's bytes never depend on another's. */
async function compiler() {
  // Tracebacks keep their line numbers and lose their columns, which makes bytecode smaller.
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
  pyodide.runPython(readFileSync("build/precompile.py", "utf8"));
  for (const name of ["reachable.py", "left-out.toml", "sitecustomize.py"])
    pyodide.FS.writeFile(name, readFileSync(join("build", name)));
  return pyodide;
}

/** @type {ReturnType<typeof compiler> | undefined} */
let shared;

/** Jobs that write no bytecode share one interpreter, since each takes a while to start. */
function sharedInterpreter() {
  shared ??= compiler();
  return shared;
}

/**
 * Files are packed here, since many hosts compress only text. Pyodide does it, since not every
 * Python has lzma. xz saves the wasm most of a megabyte, but takes ten times as long to unpack as
 * deflate, which browsers have built in. The page's decoder of xz knows no check but CRC32.
 * gzip would not do, since hosts such as itch.io unpack it on the way, and Chromium's
 * DecompressionStream has no Brotli.
 */
const PACKERS = {
  xz: "import lzma; lzma.compress(open('in', 'rb').read(), check=lzma.CHECK_CRC32)",
  deflate: "import zlib; zlib.compress(open('in', 'rb').read(), level=9)",
};

/** @param {keyof typeof PACKERS} format @param {Uint8Array} bytes */
function packed(format, bytes) {
  return cached([PACKERS[format], bytes], async () => {
    const pyodide = await sharedInterpreter();
    pyodide.FS.writeFile("in", bytes);
    return pyodide.runPython(PACKERS[format]).toJs();
  });
}

/** @param {string} path @param {"compile_wheel" | "compile_rules"} step */
function compiledWheel(path, step) {
  return cached([step, ...TOOLCHAIN, readFileSync(path)], async () => {
    const pyodide = await compiler();
    pyodide.FS.writeFile("/tmp/in", readFileSync(path));
    pyodide.globals.get(step)("/tmp/in", "/tmp/out");
    return pyodide.FS.readFile("/tmp/out");
  });
}

/** The standard modules that a wheel's source names, with spaces between. @param {string} path */
async function modulesNamedIn(path) {
  const names = await cached(["modules", ...TOOLCHAIN, readFileSync(path)], async () => {
    const pyodide = await sharedInterpreter();
    pyodide.FS.writeFile("/tmp/in", readFileSync(path));
    return Buffer.from(pyodide.runPython('modules_named_in("/tmp/in")'));
  });
  return names.toString();
}

/** Installs the rules as the worker will, as a trial run that shows which modules start-up loads. */
async function modulesOfTrialRun() {
  const tracer = await compiler();
  await tracer.loadPackage(micropip, { messageCallback: () => {} });
  globalThis.fetch = async () => new Response(readFileSync(wheel));
  const install = tracer.pyimport("micropip").install;
  await install.callKwargs(`http://localhost/${basename(wheel)}`, { deps: false });
  return tracer.runPython('" ".join(sys.modules)');
}

/** Most changes to the rules name no new module, and so leave this as it was. */
async function compiledStdlib() {
  const ofRules = await modulesNamedIn(wheel);
  return cached(["stdlib", ...TOOLCHAIN, readFileSync(micropip), ofRules], async () => {
    const [ofTrial, ofMicropip] = [await modulesOfTrialRun(), await modulesNamedIn(micropip)];
    const pyodide = await compiler();
    // The wasm's constants lie at the start of its memory, below the stack.
    const { HEAPU8, _emscripten_stack_get_end: stackEnd } = Reflect.get(pyodide, "_module");
    pyodide.FS.writeFile("static-data", HEAPU8.slice(0, stackEnd()));
    pyodide.FS.writeFile("wasm", fromPyodide("pyodide.asm.wasm"));
    pyodide.globals.get("compile_stdlib")(ofTrial, ofRules, ofMicropip, "/tmp/out");
    return pyodide.FS.readFile("/tmp/out");
  });
}

const loader = fromPyodide("pyodide.mjs");
const wasm = fromPyodide("pyodide.asm.wasm");
const { script, symbols } = trimScript(`${fromPyodide("pyodide.asm.mjs")}`, `${loader}`, wasm);

const runtime = {
  files: {
    // As ".js", since some hosts do not know ".mjs".
    loader: publish("pyodide.js", loader),
    glue: publish("pyodide.asm.js", script),
    wasm: publish("pyodide.asm.wasm", await packed("xz", trimWasm(wasm, symbols))),
    stdlib: publish("stdlib.bin", await packed("deflate", await compiledStdlib())),
    micropip: publish(
      basename(micropip),
      await packed("deflate", await compiledWheel(micropip, "compile_wheel")),
    ),
    rules: publish(basename(wheel), await compiledWheel(wheel, "compile_rules")),
  },
  // The page installs nothing by name, so it needs none of the lock file's packages.
  lock: { info: JSON.parse(fromPyodide("pyodide-lock.json").toString()).info, packages: {} },
};
writeFileSync(join(work, "runtime.json"), JSON.stringify(runtime));
