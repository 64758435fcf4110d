// Takes out of Pyodide's wasm what the page never runs, which is over a quarter of its download.
// A function that is taken out traps if it is called, and the page then restarts Python.

import { createHash } from "node:crypto";

/** The places below were read from this file, and hold for no other. */
const KNOWN_WASM = "cc36e3cab04fdfc9a63ff13eb52eae2b911bf46c025cc7b281f394bd3de1d5e6";

/**
 * The linker lays C files out one after another, so a part's functions lie between two exports.
 * No module of the page's standard library imports any of these parts.
 * @type {Record<string, [first: string, next: string]>}
 */
const UNUSED_CODE = {
  ctypes: ["PyInit__ctypes", "PyInit__posixsubprocess"],
  bz2: ["PyInit__bz2", "PyInit_zlib"],
  "sqlite3, lzma and zstd": ["PyInit__sqlite3", "PyInit_array"],
  "the profiler and pickle": ["PyInit__lsprof", "PyInit__queue"],
  "XML and the East Asian codecs": ["PyInit_pyexpat", "PyInit_unicodedata"],
  "CPython's own tests": ["PyInit_xxsubtype", "PyInit_atexit"],
  "the libraries liblzma, SQLite, zstd and bzip2": ["lzma_code", "adler32_z"],
};
/** Short functions stay, since the optimiser merged some with their twins in code that is used. */
const LONGEST_SHARED_FUNCTION = 400;
/** The addresses of the East Asian codecs' tables. */
const UNUSED_DATA = { from: 800_544, to: 1_391_264 };

const SECTION = { exports: 7, code: 10, data: 11, dataCount: 12 };
const HEADER_BYTES = 8;
const BODY_THAT_TRAPS = Buffer.of(0x00, 0x00, 0x0b);

/** @param {Buffer<ArrayBuffer>} wasm @param {Set<string>} symbols The exports to keep. */
export function trimWasm(wasm, symbols) {
  if (createHash("sha256").update(wasm).digest("hex") !== KNOWN_WASM)
    throw new Error("This is another Pyodide. Find its unused code and data afresh.");
  const sections = new Map();
  for (const file = new Reader(wasm.subarray(HEADER_BYTES)); !file.isAtEnd; )
    sections.set(file.number(), file.sized());

  const exported = new Reader(sections.get(SECTION.exports)).list((entry) => ({
    name: entry.sized().toString(),
    kind: entry.number(),
    index: entry.number(),
  }));
  const indexOf = Object.fromEntries(exported.map(({ name, index }) => [name, index]));
  const isUnused = (/** @type {number} */ index) =>
    Object.values(UNUSED_CODE).some(
      ([first, next]) => Number(indexOf[first]) <= index && index < Number(indexOf[next]),
    );
  // The imported functions are numbered first.
  const imported = WebAssembly.Module.imports(new WebAssembly.Module(wasm));
  const firstIndex = imported.filter(({ kind }) => kind === "function").length;
  const bodies = new Reader(sections.get(SECTION.code))
    .list((entry) => ({ body: entry.sized() }))
    .map(({ body }, at) =>
      body.length > LONGEST_SHARED_FUNCTION && isUnused(firstIndex + at) ? BODY_THAT_TRAPS : body,
    );
  const data = new Reader(sections.get(SECTION.data))
    .list(readSegment)
    .filter(({ from, to }) => from < UNUSED_DATA.from || to > UNUSED_DATA.to);

  const exports = exported.filter(({ name }) => symbols.has(name));
  sections.set(SECTION.exports, list(exports.map(({ bytes }) => bytes)));
  sections.set(SECTION.code, list(bodies.map(sized)));
  sections.set(SECTION.data, list(data.map(({ bytes }) => bytes)));
  sections.set(SECTION.dataCount, leb128(data.length));
  const written = [...sections].flatMap(([id, bytes]) => [leb128(id), sized(bytes)]);
  return Buffer.concat([wasm.subarray(0, HEADER_BYTES), ...written]);
}

/** A segment has its flags, `i32.const`, an address, `end`, and its bytes. @param {Reader} entry */
function readSegment(entry) {
  const [, , from] = [entry.number(), entry.number(), entry.number(), entry.number()];
  return { from, to: from + entry.sized().length };
}

class Reader {
  at = 0;

  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  get isAtEnd() {
    return this.at === this.bytes.length;
  }

  /** Numbers are written in LEB128: seven bits to a byte, and the eighth says that more follow. */
  number() {
    for (let value = 0, shift = 0; ; shift += 7) {
      const byte = this.bytes.readUint8(this.at++);
      value |= (byte & 127) << shift;
      if (byte < 128) return value;
    }
  }

  /** Reads bytes that follow their own length. */
  sized() {
    const length = this.number();
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  /**
   * Reads entries that follow their count, and gives each with the bytes that it was read from.
   * @template Entry @param {(reader: Reader) => Entry} readEntry
   */
  list(readEntry) {
    return Array.from({ length: this.number() }, () => {
      const start = this.at;
      return { ...readEntry(this), bytes: this.bytes.subarray(start, this.at) };
    });
  }
}

/** @param {number} value @returns {Buffer} */
const leb128 = (value) =>
  value < 128 ? Buffer.of(value) : Buffer.of((value & 127) | 128, ...leb128(value >>> 7));

/** @param {Buffer} bytes */
const sized = (bytes) => Buffer.concat([leb128(bytes.length), bytes]);

/** @param {Buffer[]} entries */
const list = (entries) => Buffer.concat([leb128(entries.length), ...entries]);
