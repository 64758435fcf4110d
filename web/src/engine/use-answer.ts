// Hooks that keep a view in step with its question. The newest question always wins.

import { useEffect, useState } from "preact/hooks";
import { ask, askInSlices, type Watching } from "./ask";
import type { Requests, SlicedRequests } from "./requests";

/** While `pending`, `value` is the answer to an earlier question, if there was one. */
export type Answer<Value> = { value?: Value; error?: Error; pending: boolean; progress?: number };

/** Runs `work` again whenever `key` changes. */
export function useWork<Value>(
  key: string,
  work: (watching: Watching) => Promise<Value>,
): Answer<Value> {
  const [state, setState] = useState<{ key?: string; value?: Value; error?: Error }>({});
  const [progress, setProgress] = useState<number>();
  useEffect(() => {
    const { signal, abort } = abortable();
    setProgress(undefined);
    work({ signal, onProgress: setProgress }).then(
      (value) => signal.aborted || setState({ key, value }),
      (error) => signal.aborted || setState(({ value }) => ({ key, value, error })),
    );
    return abort;
  }, [key]);
  const pending = state.key !== key;
  return { value: state.value, error: pending ? undefined : state.error, pending, progress };
}

export function abortable() {
  const controller = new AbortController();
  return { signal: controller.signal, abort: () => controller.abort() };
}

export function useAnswer<Op extends keyof Requests>(op: Op, args: Requests[Op][0]) {
  return useWork(JSON.stringify([op, args]), (watching) => ask(op, args, watching));
}

export function useSlicedAnswer<Op extends keyof SlicedRequests>(
  op: Op,
  args: SlicedRequests[Op][0],
) {
  return useWork(JSON.stringify([op, args]), (watching) => askInSlices(op, args, watching));
}
