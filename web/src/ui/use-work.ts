// Hooks for work that takes a while.

import { useEffect, useLayoutEffect, useState } from "preact/hooks";

export type Watching = { signal?: AbortSignal; onProgress?(share: number): void };

/** While `pending`, `value` is the answer to an earlier question, if there was one. */
export type Answer<Value> = { value?: Value; error?: Error; pending: boolean; progress?: number };

/** Runs `work` again whenever `key` changes. The newest question always wins. */
export function useWork<Value>(
  key: string,
  work: (watching: Watching) => Promise<Value>,
): Answer<Value> {
  const [state, setState] = useState<{ key?: string; value?: Value; error?: Error }>({});
  const [progress, setProgress] = useState<number>();
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    setProgress(undefined);
    work({ signal, onProgress: setProgress }).then(
      (value) => signal.aborted || setState({ key, value }),
      (error) => signal.aborted || setState({ key, error }),
    );
    return () => controller.abort();
  }, [key]);
  const pending = state.key !== key;
  return { value: state.value, error: pending ? undefined : state.error, pending, progress };
}

/** Work that a tap starts: its progress, and its error for as long as its `input` stays the same. */
export function useTask(input?: unknown) {
  const [progress, setProgress] = useState<number>();
  const [error, setError] = useState<Error>();
  useLayoutEffect(() => setError(undefined), [JSON.stringify(input)]);
  async function run(work: (watching: Watching) => Promise<unknown>): Promise<void> {
    setError(undefined);
    setProgress(0);
    await work({ onProgress: setProgress }).catch(setError);
    setProgress(undefined);
  }
  return { run, progress, error, busy: progress !== undefined };
}
