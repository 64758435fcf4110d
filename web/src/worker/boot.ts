// Starts Pyodide and gets pyrules into it.

import type { loadPyodide, PyodideAPI } from "pyodide";
import runtime from "../../../.build/runtime.json";
import type { Stage } from "../engine/messages";
import { filesCache, installedCache } from "../offline/cache-names";
import { download, openCache, StartupError, typed } from "./download";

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
  const installed = await installs
    ?.match(url("rules"))
    .then((response) => response?.arrayBuffer())
    .catch(() => undefined);

  const names: Name[] = ["loader", "glue", "wasm", "stdlib"];
  if (!installed) names.push("micropip", "rules");
  const files = downloadAll(names, base, cache, report);
  const scripts = Promise.all(
    (["loader", "glue"] as const).map(async (name) => {
      await files.get(url(name));
      return import(/* @vite-ignore */ url(name)).catch(() => {
        throw new StartupError(
          "Pyodide's script did not run. The host must send .js files as text/javascript.",
        );
      });
    }),
  );
  // loadPyodide hangs on a bad file, so it starts only once every one is here and checked.
  const [[loader, glue]] = await Promise.all([scripts, ...files.values()]);
  report("python", 1);

  // Pyodide and micropip fetch by URL. They get the checked bytes, and can reach nothing else.
  self.fetch = async (input) => {
    const wanted = input instanceof Request ? input.url : String(input);
    const bytes = await files.get(wanted);
    if (!bytes) throw new TypeError(`Not part of the runtime: ${wanted}`);
    if (wanted !== url("stdlib")) return typed(bytes, wanted);
    return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip")));
  };
  const pyodide = await (loader.loadPyodide as typeof loadPyodide)({
    indexURL: new URL(".", url("wasm")).href,
    packageBaseUrl: base,
    stdLibURL: url("stdlib"),
    lockFileContents: JSON.stringify(runtime.lock),
    createPyodideModule: glue.default,
  });

  report("rules", 1);
  if (installed) {
    pyodide.FS.writeFile(INSTALLED, new Uint8Array(installed));
    pyodide.pyimport("sys").path.append(INSTALLED);
  } else {
    await pyodide.loadPackage(url("micropip"), { messageCallback() {} });
    await pyodide.pyimport("micropip").install.callKwargs(url("rules"), { deps: false });
  }
  try {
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
