// Asking Python about a fight, and naming its fighters in the answer.

import type { Requests } from "../../../python/api";
import { useAsk } from "../../../services/use-services";
import { useWork } from "../../../ui/use-work";

export type FightQuestion = Requests["fight"][0];

/** Like `useAnswer`, but with no question it drops the work in hand, and stays pending. */
export function useFightAnswer<Op extends "fight" | "even_fight">(
  op: Op,
  question?: FightQuestion,
) {
  const ask = useAsk();
  return useWork(JSON.stringify([op, question]), async (watching) =>
    question
      ? { asked: question, told: await ask(op, question, watching) }
      : new Promise<never>(() => {}),
  );
}

/** Two who share a name are told apart. */
export function namesIn(question: FightQuestion) {
  const first = question.first.name || "The first";
  const second = question.second.name || "The second";
  return first === second
    ? { first: `${first} (first)`, second: `${second} (second)` }
    : { first, second };
}
