// Starts Pyodide and gets pyrules into it.

import type { loadPyodide, PyodideAPI } from "pyodide";
import runtime from "../../../.build/runtime.json";
import type { Stage } from "../engine/messages";
import { filesCache, installedCache } from "../offline/cache-names";
import { download, fromCache, openCache, StartupError, typed } from "./download";

type Name = keyof typeof runtime.files;
type Report = (stage: Stage, share: number) => void;

const INSTALLED = "/tmp/installed.zip";
const ARCHIVE_INSTALLED = `
import pathlib, zipfile, pyrules
package = pathlib.Path(pyrules.__path__[0])
with zipfile.ZipFile("${INSTALLED}", "w") as archive:
    for path in package.rglob("*.pyc"):
        archive.write(path, path.relative_to(package.parent))
`;

export async function boot(base: string, report: Report): Promise<PyodideAPI> {
  const url = (name: Name) => base + runtime.files[name].path;
  const [cache, installs] = await Promise.all(
    [filesCache(base), installedCache(base)].map(openCache),
  );
  const installed = await fromCache(installs, url("rules"));

  const names: Name[] = ["loader", "glue", "wasm", "stdlib"];
  if (!installed) names.push("micropip", "rules");
  const files = downloadAll(names, base, cache, report);
  // Pyodide and micropip fetch by URL. They get the checked bytes, and can reach nothing else.
  self.fetch = async (input) => {
    const wanted = input instanceof Request ? input.url : String(input);
    const body = await files.get(wanted);
    if (!body) throw new TypeError(`Not part of the runtime: ${wanted}`);
    if (wanted !== url("stdlib")) return typed(body, wanted);
    return new Response(body.stream().pipeThrough(new DecompressionStream("gzip")));
  };
  // loadPyodide hangs on a bad file, so it is the download's own failure that ends this wait.
  const [pyodide] = await Promise.all([
    startPython(url, files),
    Promise.all(files.values()).then(() => report("python", 1)),
  ]);

  report("rules", 1);
  try {
    if (installed) {
      pyodide.FS.writeFile(INSTALLED, new Uint8Array(await installed.arrayBuffer()));
      pyodide.pyimport("sys").path.append(INSTALLED);
    } else {
      await pyodide.loadPackage(url("micropip"), { messageCallback() {} });
      await pyodide.pyimport("micropip").install.callKwargs(url("rules"), { deps: false });
    }
    pyodide.pyimport("pyrules.api.play");
  } catch (error) {
    await installs?.delete(url("rules"));
    throw error;
  }
  files.clear();
  if (installs && !installed) {
    // Later, so that a roll which is already waiting goes first.
    setTimeout(() => keepInstalled(pyodide, installs, url("rules")).catch(() => {}), 200);
  }
  return pyodide;
}

async function startPython(url: (name: Name) => string, files: Map<string, Promise<Blob>>) {
  const [loader, glue] = await Promise.all(
    [url("loader"), url("glue")].map(async (script) => {
      await files.get(script);
      return import(/* @vite-ignore */ script).catch(() => {
        throw new StartupError(
          "Pyodide's script did not run. The host must send .js files as text/javascript.",
        );
      });
    }),
  );
  const indexURL = new URL(".", url("wasm")).href;
  return (loader.loadPyodide as typeof loadPyodide)({
    indexURL,
    packageBaseUrl: indexURL,
    stdLibURL: url("stdlib"),
    lockFileContents: JSON.stringify(runtime.lock),
    createPyodideModule: glue.default,
  });
}

function downloadAll(names: Name[], base: string, cache: Cache | undefined, report: Report) {
  const files = names.map((name) => runtime.files[name]);
  const total = files.reduce((sum, file) => sum + file.size, 0);
  let received = 0;
  let reportedAt = 0;
  const count = (bytes: number) => {
    received += bytes;
    if (performance.now() - reportedAt < 100) return;
    reportedAt = performance.now();
    report("download", Math.min(received / total, 1));
  };
  return new Map(files.map((file) => [base + file.path, download(file, base, cache, count)]));
}

async function keepInstalled(pyodide: PyodideAPI, installs: Cache, key: string): Promise<void> {
  pyodide.runPython(ARCHIVE_INSTALLED);
  for (const old of await installs.keys()) await installs.delete(old);
  await installs.put(key, new Response(pyodide.FS.readFile(INSTALLED).slice()));
}
