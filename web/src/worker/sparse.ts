// Much of a new Python's memory is zeros, which need not be stored, read back or hashed.

const PAGE = 2 ** 16;

/** A count of words, then the whole length and each used page's start, then those pages. */
export function squeeze(bytes: Uint8Array<ArrayBuffer>): Promise<ArrayBuffer> {
  const pageAt = (start: number) => bytes.subarray(start, start + PAGE);
  const starts = Array.from({ length: Math.ceil(bytes.length / PAGE) }, (_, at) => at * PAGE);
  const used = starts.filter((start) => pageAt(start).some(Boolean));
  const header = Uint32Array.of(used.length + 2, bytes.length, ...used);
  return new Blob([header, ...used.map(pageAt)]).arrayBuffer();
}

export function spread(squeezed: ArrayBuffer): Uint8Array {
  const header = new Uint32Array(squeezed, 0, new Uint32Array(squeezed, 0, 1)[0]);
  const [, length = 0, ...starts] = header;
  const pages = new Uint8Array(squeezed, header.byteLength);
  const bytes = new Uint8Array(length);
  for (const [at, start] of starts.entries())
    bytes.set(pages.subarray(at * PAGE, (at + 1) * PAGE), start);
  return bytes;
}
