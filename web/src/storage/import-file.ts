// Reads an export file as an editor may have saved it again, and checks its outline.

import { FORMAT, FORMAT_VERSION } from "./export";

const LARGEST_FILE_MB = 50;

export type Entry = Record<string, unknown>;
export type ExportFile = Record<"characters" | "rolls" | "settings" | "unreadable", Entry[]>;

export async function readExportFile(file: Blob): Promise<ExportFile> {
  if (file.size > LARGEST_FILE_MB * 1e6) {
    throw new Error(
      `The file is ${Math.ceil(file.size / 1e6)} MB, past the limit of ${LARGEST_FILE_MB} MB.`,
    );
  }
  const data = Object(parse(decode(new Uint8Array(await file.arrayBuffer()))));
  if (data.format !== FORMAT || !Number.isInteger(data.version) || data.version < 1) {
    throw new Error("The file is not an export from High Roll & Tales.");
  }
  if (data.version > FORMAT_VERSION) {
    throw new Error("The file is from a newer version. Update the app, then import it.");
  }
  const list = (name: keyof ExportFile): Entry[] => {
    if (!Array.isArray(data[name])) throw new Error(`The file has no list of ${name}.`);
    return data[name].map(Object);
  };
  return {
    characters: list("characters"),
    rolls: list("rolls"),
    settings: list("settings"),
    unreadable: "unreadable" in data ? list("unreadable") : [],
  };
}

function decode(bytes: Uint8Array): string {
  // JSON opens with an ASCII character, so in UTF-16 with no BOM one of its two bytes is 0.
  const [first, second] = bytes;
  const encoding =
    first === 0xff || second === 0
      ? "utf-16le"
      : first === 0xfe || first === 0
        ? "utf-16be"
        : "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Error("The file is not UTF-8 or UTF-16 text. Save it again as UTF-8.");
  }
}

function parse(text: string): unknown {
  if (!text.trim()) throw new Error("The file is empty.");
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`The file is not JSON, or is cut short (${(error as Error).message}).`);
  }
}
