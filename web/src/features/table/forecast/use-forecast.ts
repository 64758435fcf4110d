// A forecast stays on show, marked as stale, until the next one comes.

import { useState } from "preact/hooks";
import { useWork, type Watching, type WorkState } from "../../../ui/use-work";

/** While it `isStale`, the value is missing, or answers an earlier question. */
export type ForecastState<Value> = WorkState<Value> & { question: string; isStale: boolean };

/** Nothing is asked unless it `isWanted`, and an answer that is in hand is not asked for again. */
export function useForecast<Value>(
  question: string,
  ask: (watching: Watching) => Promise<Value>,
  isWanted = true,
): ForecastState<Value> {
  const [shown, show] = useState<{ question: string; value: Value }>();
  const isStale = shown?.question !== question;
  const work = useWork(`${isWanted} ${question}`, async (watching) => {
    if (isWanted && isStale) show({ question, value: await ask(watching) });
  });
  return { ...work, value: shown?.value, question, isStale };
}
