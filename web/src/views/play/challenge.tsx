// The player's side of a challenge. It leaves their own contest and settings alone.

import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { OddsBar } from "../../components/contest/odds-bar";
import { SideControl } from "../../components/contest/side-control";
import { useAsk, useKept } from "../../components/services";
import { ShareRollButton } from "../../components/sharing/share";
import { type Challenge, ROLES } from "../../engine/api";
import type { Ask } from "../../engine/queue";
import { ContestModel, openingState } from "../../model/contest";
import type { HandFaces, Roller, Shown } from "../../model/roller";
import { Button } from "../../ui/controls";
import { LiveFelt } from "./live-felt";
import { RollBar } from "./roll-bar";
import { SideButton } from "./side-sheet";

function modelFor({ summary, labels }: Challenge, ask: Ask): ContestModel {
  const model = new ContestModel(ask, signal(openingState(summary)));
  for (const role of ROLES)
    model.setSide(role, { name: labels[role], skill: labels[`${role}_skill`] });
  return model;
}

type Props = { challenge: Challenge; link: string; roller: Roller };

export function ChallengeView({ challenge, link, roller }: Props) {
  const ask = useAsk();
  // A phone may reload the page while its owner is away in the chat app.
  const answered = useKept<{ link: string; shown: Shown } | null>("challenge", null);
  const [model] = useState(() => modelFor(challenge, ask));
  useEffect(() => model.dispose, [model]);
  const shown = answered.value?.link === link ? answered.value.shown : null;
  const hidden = challenge.hidden && !shown;

  async function roll(faces?: HandFaces) {
    answered.value = {
      link,
      shown: await roller.contest(model.setup.value, challenge.labels.note, faces),
    };
  }

  return (
    <div class="play">
      <div class="game-bar intro">
        <p class="eyebrow">A challenge in {challenge.summary.title}</p>
        <h2 dir="auto">{challenge.line}</h2>
      </div>
      <LiveFelt roller={roller} model={model} shown={shown} hideOpponent={hidden} />
      <div class="setup">
        <SideControl
          model={model}
          side="actor"
          heading={<SideButton model={model} side="actor" />}
        />
        {hidden ? (
          <p class="hint">
            Set your side, then roll. The opposition and the odds stay off the screen until you do.
            They are hidden from view only: the link holds them.
          </p>
        ) : (
          <OddsBar odds={model.summary.value.odds} stale={!model.isCurrent.value} main />
        )}
      </div>
      {shown ? (
        <div class="roll-bar answered">
          <Button onClick={() => (answered.value = null)}>Try again</Button>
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
