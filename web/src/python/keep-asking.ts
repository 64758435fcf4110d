import { computed, effect } from "@preact/signals";
import type { Requests } from "./api";
import type { Ask, Op } from "./queue";

type Handlers<Value> = {
  /** Called whenever the question changes, which makes the last answer out of date. */
  onChange?(): void;
  onAnswer(value: Value): void;
  onError(error: Error): void;
};

/**
 * Asks Python whenever the signals that `question` reads make it a different question, and drops
 * the one before. While it gives nothing, nothing is asked. Gives a way to stop.
 */
export function keepAsking<Asked extends Op>(
  ask: Ask,
  op: Asked,
  question: () => Requests[Asked][0] | undefined,
  { onChange, onAnswer, onError }: Handlers<Requests[Asked][1]>,
): () => void {
  const text = computed(() => JSON.stringify(question()));
  return effect(() => {
    onChange?.();
    if (!text.value) return;
    const asking = new AbortController();
    ask(op, JSON.parse(text.value), { signal: asking.signal }).then(onAnswer, onError);
    return () => asking.abort();
  });
}
