// The player's side of a challenge. It leaves their own contest and settings alone.

import { useEffect, useState } from "preact/hooks";
import ForcesSheet from "../../../contest/controls/forces-sheet";
import { OddsBar } from "../../../contest/controls/odds-bar";
import { SideControl } from "../../../contest/controls/side-control";
import { LiveFelt } from "../../../contest/rolling/live-felt";
import { RollBar } from "../../../contest/rolling/roll-bar";
import type { HandFaces, Roller } from "../../../contest/rolling/roller";
import { ContestModel } from "../../../contest/state/contest-model";
import { openingState, usableState } from "../../../contest/state/contest-state";
import type { Challenge } from "../../../python/api";
import { catalog } from "../../../python/catalog";
import type { ShownRoll } from "../../../python/rolls";
import { NameField } from "../../../services/controls";
import { useServices } from "../../../services/use-services";
import { ShareRollButton } from "../../../sharing/share-roll";
import { Button } from "../../../ui/controls";
import { isTooLong } from "../../../ui/words";
import "../challenges.css";

type Props = { item: Challenge; roller: Roller };

/** A later attempt says so in its note, and so in its link. */
function noteFor(task: string, attempt: number): string {
  let note = task;
  if (attempt > 1) note = task ? `Attempt ${attempt}: ${task}` : `Attempt ${attempt}`;
  if (!isTooLong(note, catalog.longestNote)) return note;
  return `${[...note].slice(0, catalog.longestNote - 1).join("")}…`;
}

export default function ChallengeView({ item: challenge, roller }: Props) {
  const services = useServices();
  const { summary, labels } = challenge;
  // A phone may close the page while its owner is away in the chat app.
  const { memory } = services;
  const key = `challenge ${challenge.link}`;
  const answer = memory.lasting<ShownRoll | null>(`${key} roll`, null);
  const attempts = memory.lasting(`${key} attempts`, 0);
  useEffect(() => roller.follow(answer), []);
  const state = memory.lasting(key, openingState(summary, labels), usableState);
  const [model] = useState(() => new ContestModel(services, state));
  useEffect(() => model.dispose, [model]);
  const [isAdding, setAdding] = useState(false);
  const shown = answer.value;
  const hidden = challenge.hidden && !shown;

  async function roll(faces?: HandFaces) {
    // An attempt counts as the dice leave the hand, so that a double tap cannot pass for one.
    let isCounted = false;
    const note = () => {
      isCounted = true;
      return noteFor(labels.note, ++attempts.value);
    };
    answer.value = await roller.contest(model, note, faces).catch((error) => {
      if (isCounted) attempts.value--;
      throw error;
    });
  }

  return (
    <div class={`play ${challenge.hidden ? "hidden-odds" : ""}`}>
      <div class="game-bar intro">
        <p class="eyebrow">A challenge in {challenge.summary.title}</p>
        <h2 dir="auto">{challenge.line}</h2>
      </div>
      <div class="felt-area">
        <LiveFelt
          roller={roller}
          model={model}
          shown={shown}
          hideOpponent={hidden}
          prompt="Set your level below"
          onTap={shown ? undefined : () => roll().catch(roller.explain)}
          onForces={shown ? undefined : () => setAdding(true)}
        />
      </div>
      <div class="setup">
        {!shown && <PlayerName model={model} />}
        {shown && attempts.value > 1 && (
          <p class="hint">The link says that this is attempt {attempts.value}.</p>
        )}
        <SideControl model={model} side="actor" />
        {hidden && !model.error.value ? (
          <p class="hint">
            The opponent and the odds stay off the screen until you roll. They are hidden from view
            only: the link holds them.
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
      {isAdding && <ForcesSheet model={model} roles={["actor"]} onClose={() => setAdding(false)} />}
    </div>
  );
}

/** Whoever answers a challenge is asked their name once, and it is offered again the next time. */
function PlayerName({ model }: { model: ContestModel }) {
  const usual = useServices().memory.lasting("player's name", "");
  const { name } = model.setup.value.actor;
  useEffect(() => {
    if (!name && usual.value && model.isUntouched.peek())
      model.setSide("actor", { name: usual.value });
  }, []);
  function type(text: string) {
    usual.value = text;
    model.setSide("actor", { name: text, source: undefined });
  }
  return <NameField label="Your name" value={name} onChange={type} />;
}
