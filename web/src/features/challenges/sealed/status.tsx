// Where a sealed challenge stands, as Python judges it from what this device holds.

import { useEffect } from "preact/hooks";
import type { ChallengeStatus } from "../../../python/api";
import { useAnswer, useServices } from "../../../services/use-services";

/** The GM's way to the answers that a challenge has not taken, so that no player is forgotten. */
export function OtherAnswers({ status }: { status?: ChallengeStatus | null }) {
  return (
    <>
      {status?.others.map(({ link, line }) => (
        <a key={link} class="button other-answer" href={`#${link}`}>
          <span>
            Also answered: <bdi>{line}</bdi>
          </span>
        </a>
      ))}
    </>
  );
}

/** Whatever the link tells this device is stored. */
export function useChallengeStatus(link: string, pasted = "") {
  const { seals } = useServices().storage;
  const answer = useAnswer("challenge_status", { link, held: seals.held.value, pasted });
  const learnt = answer.pending ? undefined : answer.value?.learnt;
  useEffect(() => {
    if (learnt?.length) void seals.learn(learnt);
  }, [learnt]);
  return answer;
}
