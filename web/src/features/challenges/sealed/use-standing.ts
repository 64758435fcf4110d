import { useEffect } from "preact/hooks";
import { useAnswer, useServices } from "../../../services/use-services";

/** Where a link's challenge stands. Whatever the link tells this device is stored. */
export function useStanding(link: string, pasted = "") {
  const { seals } = useServices().storage;
  const answer = useAnswer("challenge_status", { link, held: seals.held.value, pasted });
  const learnt = answer.pending ? undefined : answer.value?.learnt;
  useEffect(() => void (learnt?.length && seals.learn(learnt)), [learnt]);
  return answer;
}
