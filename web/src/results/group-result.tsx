// Everyone's result of a group roll, together. A tap opens one's trays.

import { useState } from "preact/hooks";
import { Felt } from "../dice/felt";
import { SmallDice } from "../dice/tray";
import { urlOf } from "../navigation/router";
import type { ContestRoll, GroupRoll, Tray } from "../python/api";
import { useAnswer, useSettings } from "../services/use-services";
import type { Copier } from "../sharing/copy";
import { chatForms, ShareButton, ShareOptions } from "../sharing/share-link";
import { Button, Problem } from "../ui/controls";
import { Sheet } from "../ui/sheet";
import "./results.css";

/** A shared throw cancels differently against each actor, so it is drawn unmarked. */
const unmarked = (tray: Tray): Tray => ({
  ...tray,
  groups: tray.groups.map((group) => ({ ...group, fate: "counted" })),
});

type Props = {
  group: GroupRoll;
  link: string;
  /** Offered for each actor whose real dice tied, under the option that rerolls ties. */
  onThrowAgain?(place: number): void;
};

export const actorName = (name: string, place: number) => name || `Actor ${place + 1}`;

export function GroupResult({ group, link, onThrowAgain }: Props) {
  const [opened, open] = useState<ContestRoll>();
  // A roll that an earlier release left in this tab has no `tied`.
  const { record, rolls, isShared, tied = [] } = group;
  const shared = isShared ? rolls.find(({ rerolls }) => !rerolls) : undefined;
  const dice = (roll: ContestRoll, side: "actor" | "opponent", tray = roll[side]) => (
    <SmallDice tray={tray} side={side} sides={roll.dieSides} pairsOff={roll.pairsOff} />
  );
  return (
    <section class="group-result" aria-label="The group's roll">
      <div class="heading">
        <p class="headline" role="status">
          {record.verdict}
        </p>
        <ShareButton title="Share this roll" kind="quiet" sheet={<ShareGroup link={link} />} />
      </div>
      {shared && (
        <p class="group-row">
          <bdi>{shared.labels.opponent || "Opponent"}</bdi>
          {dice(shared, "opponent", unmarked(shared.opponent))}
        </p>
      )}
      {rolls.map((roll, at) => (
        <button key={at} type="button" class="group-row" onClick={() => open(roll)}>
          <span>
            <bdi>{actorName(roll.labels.actor, at)}</bdi>
            <small>{`${roll.labels.actor_skill} ${roll.actor.side}`.trim()}</small>
          </span>
          <span class="thrown">
            {dice(roll, "actor")}
            {(!isShared || roll.rerolls > 0) && dice(roll, "opponent")}
          </span>
          <b data-winner={roll.record.winner}>{outcomeOf(roll)}</b>
          {roll.lucky && <Luck roll={roll} />}
        </button>
      ))}
      {onThrowAgain &&
        tied.map((place) => (
          <Button key={place} icon="replay" onClick={() => onThrowAgain(place)}>
            <bdi>{actorName(rolls[place]?.labels.actor ?? "", place)}</bdi> throws again
          </Button>
        ))}
      {record.byHand && <p class="group-origin">{record.origin}.</p>}
      {opened && (
        <Sheet title="One of the group" onClose={() => open(undefined)}>
          <Felt roll={opened} />
        </Sheet>
      )}
    </section>
  );
}

const OUTCOMES = { actor: "★ Wins", tie: "Ties", opponent: "Loses" };

function outcomeOf({ record: { winner }, margin }: ContestRoll): string {
  const outcome = OUTCOMES[winner ?? "opponent"];
  return margin > 0 ? `${outcome} by ${margin}` : outcome;
}

/** Without this, a win with the lower total would look like a mistake. */
function Luck({ roll }: { roll: ContestRoll }) {
  const story = useSettings().story.value && roll.story;
  return <small class="group-luck">Luck decided{story && `: ${story}`}</small>;
}

/** A group's rolls go to a chat as lines of text, with their link. */
function ShareGroup({ link }: { link: string }) {
  const { value: words, error } = useAnswer("roll_text", { link });
  if (!words) return error ? <Problem text={error.message} /> : <p class="hint">Writing it out…</p>;
  const others = ({ buttonFor }: Copier) =>
    Object.entries(chatForms(words, urlOf(link))).map(([form, text]) => buttonFor(form, text));
  return (
    <>
      <p class="preview lines" dir="auto">
        {words.text}
      </p>
      <ShareOptions link={link} line={words.text} others={others} />
    </>
  );
}
