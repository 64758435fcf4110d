// Half of a new Python's memory is zeros, which need not be stored, read back, hashed or copied.

const PAGE = 2 ** 16;

/** A count of the used pages, then the start of each, then those pages. */
export function squeeze(memory: Uint8Array<ArrayBuffer>): Promise<ArrayBuffer> {
  const pageAt = (start: number) => memory.subarray(start, start + PAGE);
  const starts = Array.from({ length: Math.ceil(memory.length / PAGE) }, (_, at) => at * PAGE);
  const used = starts.filter((start) => pageAt(start).some(Boolean));
  return new Blob([Uint32Array.of(used.length, ...used), ...used.map(pageAt)]).arrayBuffer();
}

export function spread(squeezed: ArrayBuffer, memory: Uint8Array): void {
  const starts = new Uint32Array(squeezed, 4, new Uint32Array(squeezed, 0, 1)[0]);
  const pages = new Uint8Array(squeezed, 4 + starts.byteLength);
  for (const [at, start] of starts.entries())
    memory.set(pages.subarray(at * PAGE, (at + 1) * PAGE), start);
}
