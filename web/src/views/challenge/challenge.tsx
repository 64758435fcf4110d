// The player's side of a challenge. It leaves their own contest and settings alone.

import { useEffect, useState } from "preact/hooks";
import { OddsBar } from "../../components/contest/odds-bar";
import { SideControl } from "../../components/contest/side-control";
import { useKept, useServices } from "../../components/services";
import { ShareRollButton } from "../../components/sharing/share-roll";
import { LiveFelt } from "../../components/table/live-felt";
import { RollBar } from "../../components/table/roll-bar";
import type { Challenge } from "../../engine/api";
import { ContestModel, openingState } from "../../model/contest";
import type { HandFaces, Roller } from "../../model/roller";
import type { Shown } from "../../model/shown";
import { Button } from "../../ui/controls";

type Props = { challenge: Challenge; link: string; roller: Roller };

export function ChallengeView({ challenge, link, roller }: Props) {
  const services = useServices();
  const { summary, labels } = challenge;
  // A phone may reload the page while its owner is away in the chat app.
  const answering = useKept("challenge link", "");
  const answer = useKept<Shown | null>("challenge roll", null);
  useEffect(() => roller.follow(answer), []);
  const [model] = useState(() => {
    // The player's side is kept with their answer, or that would look like an old roll.
    const state = services.memory.signal(`challenge ${link}`, openingState(summary, labels));
    return new ContestModel(services, state);
  });
  useEffect(() => model.dispose, [model]);
  const shown = answering.value === link ? answer.value : null;
  const hidden = challenge.hidden && !shown;

  async function roll(faces?: HandFaces) {
    answer.value = await roller.contest(model, () => labels.note, faces);
    answering.value = link;
  }

  return (
    <div class="play">
      <div class="game-bar intro">
        <p class="eyebrow">A challenge in {challenge.summary.title}</p>
        <h2 dir="auto">{challenge.line}</h2>
      </div>
      <div class="table-top">
        <LiveFelt
          roller={roller}
          model={model}
          shown={shown}
          hideOpponent={hidden}
          onTap={shown ? undefined : () => roll().catch(roller.explain)}
        />
      </div>
      <div class="setup">
        <SideControl model={model} side="actor" />
        {hidden && !model.error.value ? (
          <p class="hint">
            The opposition and the odds stay off the screen until you roll. They are hidden from
            view only: the link holds them.
          </p>
        ) : (
          <OddsBar model={model} main />
        )}
      </div>
      {shown ? (
        <div class="roll-bar answered">
          <Button onClick={() => (answer.value = null)}>Try again</Button>
          <ShareRollButton roll={shown.roll} kind="primary">
            Send the roll back
          </ShareRollButton>
        </div>
      ) : (
        <RollBar roller={roller} model={model} byHand={["actor"]} roll={roll} />
      )}
    </div>
  );
}
