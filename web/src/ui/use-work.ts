// Hooks for work that takes a while.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

export type Watching = {
  signal?: AbortSignal;
  onProgress?(share: number): void;
  /** From here on, the work cannot be stopped. */
  onSaving?(): void;
};

export type UnderWay = { progress?: number; isSaving?: boolean; stop?(): void };

/** While `pending`, `value` is the answer to an earlier question, if there was one. */
export type WorkState<Value> = UnderWay & {
  value?: Value;
  error?: Error;
  pending: boolean;
  /** Only once it has been stopped. */
  restart?(): void;
};

type FinishedWork<Value> = { key?: string; value?: Value; error?: Error; isStopped?: boolean };

/** Runs `work` again whenever the `question` changes. The newest always wins. */
export function useWork<Value>(
  question: string,
  work: (watching: Watching) => Promise<Value>,
): WorkState<Value> {
  const [state, setState] = useState<FinishedWork<Value>>({});
  const [progress, setProgress] = useState<number>();
  const [restarts, setRestarts] = useState(0);
  const running = useRef<AbortController>(undefined);
  const key = `${restarts} ${question}`;
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    running.current = controller;
    setProgress(undefined);
    setState((last) => (last.isStopped ? {} : last));
    work({ signal, onProgress: setProgress }).then(
      (value) => signal.aborted || setState({ key, value }),
      (error) => signal.aborted || setState({ key, error }),
    );
    return () => controller.abort();
  }, [key]);
  const pending = state.key !== key;
  return {
    value: state.value,
    error: pending ? undefined : state.error,
    pending,
    progress,
    stop() {
      running.current?.abort();
      setState({ key, isStopped: true });
    },
    restart: !pending && state.isStopped ? () => setRestarts(restarts + 1) : undefined,
  };
}

/** Work that a tap starts: its progress, and its error for as long as its `input` stays the same. */
export function useTask(input?: unknown) {
  const [progress, setProgress] = useState<number>();
  const [error, setError] = useState<Error>();
  const [isSaving, setSaving] = useState(false);
  const running = useRef<AbortController>(undefined);
  useLayoutEffect(() => setError(undefined), [JSON.stringify(input)]);
  async function run(work: (watching: Watching) => Promise<unknown>): Promise<void> {
    running.current = new AbortController();
    const { signal } = running.current;
    const stopped = new Promise((_, reject) => {
      signal.onabort = () => reject(new Error("Stopped. Nothing was saved."));
    });
    function onSaving() {
      running.current = undefined;
      setSaving(true);
    }
    setError(undefined);
    setProgress(0);
    const working = work({ signal, onProgress: setProgress, onSaving });
    await Promise.race([working, stopped]).catch(setError);
    setSaving(false);
    setProgress(undefined);
  }
  const stop = () => running.current?.abort();
  const busy = progress !== undefined;
  /** The props of a button that starts the work, and cannot be tapped again until it is done. */
  const startedBy = (work: Parameters<typeof run>[0]) => ({
    disabled: busy,
    onClick: () => run(work),
  });
  return { run, stop, startedBy, progress, isSaving, error, busy };
}
