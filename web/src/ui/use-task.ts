import { useState } from "preact/hooks";
import type { Watching } from "../engine/ask";

/** Work that a tap starts: its progress while it runs, and its error if it fails. */
export function useTask() {
  const [progress, setProgress] = useState<number>();
  const [error, setError] = useState<Error>();
  async function run(work: (watching: Watching) => Promise<unknown>): Promise<void> {
    setError(undefined);
    setProgress(0);
    await work({ onProgress: setProgress }).catch(setError);
    setProgress(undefined);
  }
  return { run, progress, error, busy: progress !== undefined };
}
