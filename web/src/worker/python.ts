// Starts Pyodide from files that are still arriving, doing as much as it can side by side.

import type { loadPyodide, PyodideAPI } from "pyodide";
import runtime from "../../../.build/runtime.json";
import { StartupError, typed } from "./download";

export type FileName = keyof typeof runtime.files;
export type Files = { url(name: FileName): string; get(name: FileName): Promise<Blob> };

export async function startPython(files: Files): Promise<PyodideAPI> {
  const compiled = files
    .get("wasm")
    .then((wasm) => WebAssembly.compileStreaming(typed(wasm, files.url("wasm"))));
  const stdlib = files.get("stdlib").then(gunzip);

  // Pyodide and micropip fetch by URL. They get these downloads, and can reach nothing else.
  const bodies = new Map<string, () => Promise<BodyInit | null>>([
    [files.url("wasm"), async () => null],
    [files.url("stdlib"), () => stdlib],
    [files.url("rules"), () => files.get("rules")],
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
  const [pyodide] = await Promise.all([load(files), compiled, stdlib]);
  return pyodide;
}

async function load(files: Files): Promise<PyodideAPI> {
  const [loader, glue] = await Promise.all(
    (["loader", "glue"] as const).map((name) =>
      import(/* @vite-ignore */ files.url(name)).catch(async () => {
        await files.get(name); // If the file is at fault, this says how.
        throw new StartupError(
          "Pyodide's script did not run. The host must send .js files as text/javascript.",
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
    createPyodideModule: glue.default,
  });
}

const gunzip = (body: Blob) =>
  new Response(body.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
