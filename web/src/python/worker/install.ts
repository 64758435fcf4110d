// The ordinary start: a new Python, into which micropip installs pyrules.

import type { PyodideAPI } from "pyodide";
import type { Stage } from "../messages";
import { type FileName, Files, sizeOf } from "./files";
import { startPython } from "./python";

type OnProgress = (stage: Stage, share: number) => void;

const PYTHON: FileName[] = ["loader", "glue", "wasm", "stdlib"];
const WHEELS: FileName[] = ["micropip", "rules"];
const MICROPIP = "/tmp/micropip.whl";

export async function install(base: string, report: OnProgress): Promise<PyodideAPI> {
  report("download", 0);
  const files = new Files(base, byteCounter(report));
  const fetchInTurn = async () => {
    // The wheels arrive while Python starts, and until then leave connections free for the page.
    for (const names of [PYTHON, WHEELS]) await Promise.all(names.map((name) => files.get(name)));
    report("python", 1);
  };
  const unpacked = { wasm: files.wasm(), stdlib: files.inflate("stdlib") };
  const [pyodide] = await Promise.all([startPython(files, unpacked), fetchInTurn()]);
  report("rules", 1);
  // Python imports straight from a zip, which is quicker than unpacking it.
  pyodide.FS.writeFile(MICROPIP, new Uint8Array(await files.inflate("micropip")));
  pyodide.pyimport("sys").path.append(MICROPIP);
  // The wheel's one dependency, chardet, serves only the command line.
  await pyodide.pyimport("micropip").install.callKwargs(files.url("rules"), { deps: false });
  // The wheel brings a .pth file, and Python read those before it was there.
  const site = pyodide.pyimport("site");
  site.addsitedir(site.getsitepackages()[0]);
  pyodide.pyimport("pyrules.page.play");
  return pyodide;
}

function byteCounter(report: OnProgress): (bytes: number) => void {
  const total = [...PYTHON, ...WHEELS].reduce((sum, name) => sum + sizeOf(name), 0);
  let received = 0;
  let reportedAt = 0;
  return (bytes) => {
    received += bytes;
    if (performance.now() - reportedAt < 100) return;
    reportedAt = performance.now();
    report("download", received / total);
  };
}
