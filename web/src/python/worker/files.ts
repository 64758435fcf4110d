// The runtime's files by name, each fetched once and only when asked for.

import runtime from "../../../../.build/runtime.json";
import { filesCache } from "../../platform/cache-names";
import { type Bytes, download, openCache, StartupError } from "./download";

export type FileName = keyof typeof runtime.files;

type Download = { done: Promise<void>; bytes: ReadableStream<Bytes> };

export const sizeOf = (name: FileName) => runtime.files[name].size;

export class Files {
  private readonly cache: Promise<Cache | undefined>;
  private readonly started: Partial<Record<FileName, Download>> = {};

  constructor(
    readonly base: string,
    private readonly onBytes: (count: number) => void = () => {},
  ) {
    this.cache = openCache(filesCache(base));
  }

  url(name: FileName): string {
    return this.base + runtime.files[name].path;
  }

  /** Settles once it is whole and checked. */
  get(name: FileName): Promise<void> {
    return this.start(name).done;
  }

  private start(name: FileName): Download {
    const started = this.started[name];
    if (started) return started;
    const { readable, writable } = new TransformStream<Bytes, Bytes>();
    const writer = writable.getWriter();
    const take = (bytes: Bytes) => {
      this.onBytes(bytes.length);
      writer.write(bytes).catch(() => {}); // Whoever reads it is told of any fault.
    };
    const done = this.cache.then((cache) => download(runtime.files[name], this.base, cache, take));
    done.finally(() => writer.close().catch(() => {})).catch(() => {});
    this.started[name] = { done, bytes: readable };
    return { done, bytes: readable };
  }

  /** This and the two below take a file's bytes, which can be done once. */
  async read(name: FileName): Promise<ArrayBuffer> {
    const { bytes, done } = this.start(name);
    await done;
    return new Response(bytes).arrayBuffer();
  }

  /** The file is unpacked while the rest of it arrives. */
  async inflate(name: FileName): Promise<ArrayBuffer> {
    const { bytes, done } = this.start(name);
    const unpacked = bytes.pipeThrough(new DecompressionStream("deflate"));
    // A download that is at fault says how, which the decoder cannot.
    return new Response(unpacked).arrayBuffer().finally(() => done);
  }

  /** The wasm is unpacked, and may be compiled, while the rest of it arrives. */
  async wasm(): Promise<Response> {
    const { bytes } = this.start("wasm");
    const { XzReadableStream } = await import("xz-decompress").catch(() => {
      throw new StartupError("The unpacker did not load. Check the connection.");
    });
    const headers = { "Content-Type": "application/wasm" };
    return new Response(new XzReadableStream(bytes), { headers });
  }
}
