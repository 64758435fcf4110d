// Gets the runtime, and gets pyrules into it.

import type { PyodideAPI } from "pyodide";
import runtime from "../../../.build/runtime.json";
import type { Stage } from "../engine/messages";
import { filesCache, installedCache } from "../platform/cache-names";
import { download, fromCache, openCache } from "./download";
import { type FileName, type Files, startPython } from "./python";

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
  const wheel = base + runtime.files.rules.path;
  const [cache, installs] = await Promise.all(
    [filesCache(base), installedCache(base)].map(openCache),
  );
  const installed = await fromCache(installs, wheel);

  const names: FileName[] = ["loader", "glue", "wasm", "stdlib"];
  if (!installed) names.push("micropip", "rules");
  const files = downloadAll(names, base, cache, report);
  const [pyodide] = await Promise.all([
    startPython(files),
    Promise.all(names.map(files.get)).then(() => report("python", 1)),
  ]);

  report("rules", 1);
  try {
    if (installed) await putOnPath(pyodide, INSTALLED, installed);
    else {
      await putOnPath(pyodide, "/tmp/micropip.whl", await files.get("micropip"));
      await pyodide.pyimport("micropip").install.callKwargs(wheel, { deps: false });
    }
    pyodide.pyimport("pyrules.api.play");
  } catch (error) {
    await installs?.delete(wheel);
    throw error;
  }
  if (installs && !installed) {
    // Later, so that a roll which is already waiting goes first.
    setTimeout(() => keepInstalled(pyodide, installs, wheel).catch(() => {}), 200);
  }
  return pyodide;
}

function downloadAll(
  names: FileName[],
  base: string,
  cache: Cache | undefined,
  report: Report,
): Files {
  const total = names.reduce((sum, name) => sum + runtime.files[name].size, 0);
  let received = 0;
  let reportedAt = 0;
  const count = (bytes: number) => {
    received += bytes;
    if (performance.now() - reportedAt < 100) return;
    reportedAt = performance.now();
    report("download", received / total);
  };
  const started: Partial<Record<FileName, Promise<Blob>>> = {};
  const get = (name: FileName) => {
    started[name] ??= download(runtime.files[name], base, cache, count);
    return started[name];
  };
  return { url: (name) => base + runtime.files[name].path, get };
}

/** Python imports straight from a zip, which is quicker than unpacking it. */
async function putOnPath(pyodide: PyodideAPI, path: string, zip: Blob): Promise<void> {
  pyodide.FS.writeFile(path, new Uint8Array(await zip.arrayBuffer()));
  pyodide.pyimport("sys").path.append(path);
}

async function keepInstalled(pyodide: PyodideAPI, installs: Cache, key: string): Promise<void> {
  pyodide.runPython(ARCHIVE_INSTALLED);
  for (const old of await installs.keys()) await installs.delete(old);
  await installs.put(key, new Response(pyodide.FS.readFile(INSTALLED).slice()));
}
