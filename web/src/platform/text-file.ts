// Reads a file of notes, however Excel or Notepad saved it.

const LARGEST_KB = 800;

/** web/build/code-pages.js keeps the tables of these code pages only. */
const ENCODINGS = [
  ...["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"],
  ...["cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256"],
];

/** An export may have been saved as .txt, and opens as a JSON object does, even if it is damaged. */
export const holdsNotes = async (file: File) =>
  /\.(csv|tsv|md|txt)$/i.test(file.name) && !/^\W*\{\W*"/.test(await file.slice(0, 200).text());

/** Gives the file's text. It throws if the file is too large, is not text or is empty. */
export async function textIn(file: File): Promise<string> {
  if (file.size > LARGEST_KB * 1000)
    throw new Error(`${file.name} is too large. Choose a text file of up to ${LARGEST_KB} kB.`);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error(`${file.name} could not be opened. It may be a folder, or have been moved.`);
  });
  const { chardet } = await import("./encodings").catch(() => {
    throw new Error(
      `${file.name} was not opened, since the reader of files could not be fetched. Paste its text, or go online and reload.`,
    );
  });
  const options = { includeEncodings: ENCODINGS, maxBytes: LARGEST_KB * 1000 };
  const { encoding } = chardet.detect(new Uint8Array(bytes), options);
  const text = encoding && (await decoded(bytes, encoding.replace("utf-16-", "utf-16")));
  // A tiny picture can pass for UTF-16, but no text holds a null.
  if (text === null || text.includes("\0"))
    throw new Error(`${file.name} is not text. Save it as CSV or as plain text.`);
  if (!text.trim()) throw new Error(`${file.name} is empty.`);
  return text.replace(/\r\n?/g, "\n");
}

/** Unlike a TextDecoder, a FileReader takes the order of UTF-16's bytes from their mark. */
function decoded(bytes: ArrayBuffer, encoding: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(new Blob([bytes]), encoding);
  });
}
