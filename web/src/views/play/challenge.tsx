// The player's side of a challenge. It leaves their own contest and settings alone.

import { useEffect, useState } from "preact/hooks";
import { ContestModel } from "../../contest/model";
import { OddsBar } from "../../contest/odds-bar";
import { SideControl } from "../../contest/side-control";
import { type Challenge, ROLES } from "../../engine/shapes";
import { ShareRollButton } from "../../sharing/share";
import { type HandFaces, rollContest, type Shown } from "../../state/rolling";
import { tabSignal } from "../../state/tab-memory";
import { Button } from "../../ui/controls";
import { LiveFelt } from "./live-felt";
import { RollBar } from "./roll-bar";
import { SideButton } from "./side-sheet";

// A phone may reload the page while its owner is away in the chat app.
const answered = tabSignal<{ link: string; shown: Shown } | null>("challenge", null);

function modelFor({ summary, labels }: Challenge): ContestModel {
  const model = new ContestModel(summary);
  for (const role of ROLES)
    model.setSide(role, { name: labels[role], skill: labels[`${role}_skill`] });
  return model;
}

export function ChallengeView({ challenge, link }: { challenge: Challenge; link: string }) {
  const [model] = useState(() => modelFor(challenge));
  useEffect(() => model.dispose, [model]);
  const shown = answered.value?.link === link ? answered.value.shown : null;
  const hidden = challenge.hidden && !shown;

  async function roll(faces?: HandFaces) {
    answered.value = {
      link,
      shown: await rollContest(model.setup.value, challenge.labels.note, faces),
    };
  }

  return (
    <div class="play">
      <div class="game-bar intro">
        <p class="eyebrow">A challenge in {challenge.summary.title}</p>
        <h2 dir="auto">{challenge.line}</h2>
      </div>
      <LiveFelt model={model} shown={shown} hideOpponent={hidden} />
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
        <RollBar model={model} byHand={["actor"]} roll={roll} />
      )}
    </div>
  );
}
