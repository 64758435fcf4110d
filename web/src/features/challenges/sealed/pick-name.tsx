// One link for a whole group. Each name leads to a challenge of its own.

import type { GroupOffer } from "../../../python/api";
import { useAnswer, useServices } from "../../../services/use-services";
import { ShareButton } from "../../../sharing/share-link";
import { gmId, playerId } from "../../../storage/stores/seals";
import { MenuItem } from "../../../ui/controls";
import { Sent } from "../set-challenge-sheet";
import { ChallengeTerms, StepPage } from "./step-page";

export function PickName({ group }: { group: GroupOffer }) {
  const { seals } = useServices().storage;
  const isOurs = group.seals.some((seal) => seals.known(gmId(seal)));
  const ids = group.seals.map(isOurs ? gmId : playerId);
  const held = seals.held.value.filter(({ id }) => ids.includes(id));
  const { value, asked } = useAnswer("inbox", { held });
  function statusOf(id?: string) {
    const row = value?.[asked?.held.findIndex((copy) => copy.id === id) ?? -1];
    return row?.isListed ? row.status : undefined;
  }
  return (
    <StepPage step={isOurs ? "Your challenge" : "Your GM asks for a roll"}>
      <ChallengeTerms asks={group.asks} />
      <h3>{isOurs ? "Each has their own" : "Who are you?"}</h3>
      <ul class="menu">
        {group.seals.map((seal, at) => (
          <MenuItem key={seal.id} href={`#${seal.offer}`} title={seal.player}>
            {statusOf(ids[at])}
          </MenuItem>
        ))}
      </ul>
      {isOurs ? (
        <ShareButton title="Send it to the group" sheet={<Sent ids={ids} shared={group} />}>
          Send it to the group
        </ShareButton>
      ) : (
        <p class="hint">If your name is not here, ask the GM for a challenge of your own.</p>
      )}
    </StepPage>
  );
}
