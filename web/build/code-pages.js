// Leaves out jschardet's tables for the encodings that the page never asks it about.
// They are 0.55 MB of its 0.7 MB, and the first file to be opened would wait for them.
// npm's chardet is smaller, but it read 1 of 14 short Russian casts, and jschardet reads 13.

import { constants, deflateSync, inflateSync } from "node:zlib";

const TABLE_BYTES = 65536;
const PACKED_TABLES = /(?<=")[A-Za-z0-9+/=]{500000,}/;

/**
 * The data is a tag, a count, each table's name and norm, and then the tables.
 * @param {Buffer} data
 */
function blankOtherTables(data) {
  if (data.toString("latin1", 0, 4) !== "CMD2") throw new Error("jschardet has a new format.");
  const count = data.readUInt32BE(4);
  let nameAt = 8;
  for (let at = data.length - count * TABLE_BYTES; at < data.length; at += TABLE_BYTES) {
    const nameEnd = nameAt + 4 + data.readUInt32BE(nameAt);
    const name = data.toString("utf8", nameAt + 4, nameEnd);
    if (!/\/cp125[0-6]$/.test(name)) data.fill(0, at, at + TABLE_BYTES);
    nameAt = nameEnd + 8;
  }
}

/** @type {import("vite").Plugin} */
export const onlyWindowsCodePages = {
  name: "only-windows-code-pages",
  transform: {
    filter: { id: /jschardet\.esm\.min\.js$/ },
    handler(code) {
      const packed = code.match(PACKED_TABLES)?.[0];
      if (!packed) throw new Error("jschardet's tables were not found.");
      const data = inflateSync(Buffer.from(packed, "base64"));
      blankOtherTables(data);
      // Its own unpacker reads fixed codes only.
      const repacked = deflateSync(data, { level: 9, strategy: constants.Z_FIXED });
      return code.split(packed).join(repacked.toString("base64"));
    },
  },
};
