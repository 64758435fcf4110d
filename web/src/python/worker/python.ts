// Starts Pyodide from files that are still arriving, doing as much as it can side by side.

import type { loadPyodide, PyodideAPI } from "pyodide";
import runtime from "../../../../.build/runtime.json";
import { StartupError } from "./download";
import type { Files } from "./files";

/** Emscripten's module, which is made before Python starts in it. */
export type MakeModule = (settings: object) => Promise<{ HEAPU8: Uint8Array }>;
type Options = Parameters<typeof loadPyodide>[0] & { wrap?(make: MakeModule): MakeModule };
type Unpacked = { wasm: Response | Promise<Response>; stdlib: Promise<ArrayBuffer> };

export async function startPython(
  files: Files,
  { wasm, stdlib }: Unpacked,
  options?: Options,
): Promise<PyodideAPI> {
  const compiled = WebAssembly.compileStreaming(wasm).catch(async (error) => {
    await files.get("wasm"); // If the file is at fault, this says how.
    throw error;
  });

  // Pyodide and micropip fetch by URL. They get these downloads, and can reach nothing else.
  const bodies = new Map<string, () => Promise<BodyInit | null>>([
    [files.url("wasm"), async () => null],
    [files.url("stdlib"), () => stdlib],
    [files.url("rules"), () => files.read("rules")],
  ]);
  self.fetch = async (input) => {
    const url = input instanceof Request ? input.url : String(input);
    const body = bodies.get(url);
    if (!body) throw new TypeError(`Not part of the runtime: ${url}`);
    // A bad file is reported once, below. Pyodide would leave it as an unhandled rejection.
    return new Response(await body().catch(() => new Promise<never>(() => {})));
  };
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await compiled;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };

  // loadPyodide hangs on a bad file, so it is that file's own failure that ends this wait.
  const [pyodide] = await Promise.all([load(files, options), compiled, stdlib]);
  return pyodide;
}

async function load(files: Files, options?: Options): Promise<PyodideAPI> {
  const [loader, glue] = await Promise.all(
    (["loader", "glue"] as const).map((name) =>
      import(/* @vite-ignore */ files.url(name)).catch(async () => {
        await files.get(name); // If the file is at fault, this says how.
        throw new StartupError(
          "Pyodide's script did not load. Check the connection. If you host this page, send .js files as text/javascript.",
        );
      }),
    ),
  );
  const indexURL = new URL(".", files.url("wasm")).href;
  return (loader.loadPyodide as typeof loadPyodide)({
    indexURL,
    packageBaseUrl: indexURL,
    stdLibURL: files.url("stdlib"),
    lockFileContents: JSON.stringify(runtime.lock),
    createPyodideModule: options?.wrap?.(glue.default) ?? glue.default,
    ...options,
  });
}
