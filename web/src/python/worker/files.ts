// The runtime's files by name, each fetched once and only when asked for.

import runtime from "../../../../.build/runtime.json";
import { filesCache } from "../../platform/cache-names";
import { download, openCache, StartupError } from "./download";

export type FileName = keyof typeof runtime.files;

type Download = { done: Promise<void>; bytes: ReadableStream<Uint8Array> };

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
    const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
    const writer = writable.getWriter();
    const take = (bytes: Uint8Array) => {
      this.onBytes(bytes.length);
      writer.write(bytes).catch(() => {}); // Whoever reads it is told of any fault.
    };
    const done = this.cache.then((cache) => download(runtime.files[name], this.base, cache, take));
    done.finally(() => writer.close().catch(() => {})).catch(() => {});
    this.started[name] = { done, bytes: readable };
    return { done, bytes: readable };
  }

  /**
   * The decoder takes one file at a time, and holds it until it has been read to its end. So the
   * small file is read first, while the wasm arrives. Started together, they could deadlock.
   */
  unpacked() {
    const stdlib = this.unpack("stdlib");
    this.start("wasm");
    const headers = { "Content-Type": "application/wasm" };
    const wasm = stdlib.then(async () => new Response(await this.unpacking("wasm"), { headers }));
    return { wasm, stdlib };
  }

  async unpack(name: FileName): Promise<ArrayBuffer> {
    return new Response(await this.unpacking(name)).arrayBuffer().catch(() => this.blame(name));
  }

  /** All but the scripts come as xz, which is unpacked while the rest of it arrives. */
  private async unpacking(name: FileName): Promise<ReadableStream<Uint8Array>> {
    const { bytes } = this.start(name);
    const { XzReadableStream } = await import("xz-decompress").catch(() => {
      throw new StartupError("The unpacker did not load. Check the connection.");
    });
    return new XzReadableStream(bytes);
  }

  /** For a file that would not unpack. If its download was at fault, that says how. */
  async blame(name: FileName): Promise<never> {
    await this.get(name);
    await (await this.cache)?.delete(this.url(name));
    throw new StartupError("A saved file was damaged. Retry fetches it again.");
  }
}
