// The table: two trays and the verdict.

import type { ComponentChildren } from "preact";
import { type ContestRoll, ROLE_NAMES, ROLES, type Role, type Roll } from "../../engine/api";
import type { SideSetup } from "../../model/contest";
import type { MarkedRoll } from "../../model/roller";
import { linkTo, urlOf } from "../../model/router";
import { counted } from "../../ui/words";
import { useSettings } from "../services";
import {
  columnWidths,
  describeTray,
  extrasIn,
  slotsOf,
  ThrownDice,
  TrayFrame,
  UnthrownDice,
} from "./tray";

type Props = {
  roll: MarkedRoll;
  /** Given for a fresh roll, which tumbles whenever this changes. */
  serial?: number;
  /** One among several on the page. */
  small?: boolean;
  action?: ComponentChildren;
};

export function Felt({ roll, serial, small, action }: Props) {
  const trays = roll.kind === "roll" ? [roll.actor, roll.opponent] : [roll.tray];
  return (
    <div
      class={`felt ${small ? "small" : ""} ${serial ? "fresh" : ""}`}
      style={{ "--extras": Math.max(...trays.map(extrasIn)) }}
    >
      <div class="trays" key={serial}>
        {roll.kind === "roll" ? (
          <ContestTrays roll={roll} />
        ) : (
          <TrayFrame
            side="actor"
            name={roll.record.note || "Plain throw"}
            detail={roll.tray.side}
            slots={slotsOf(roll.tray)}
            description={describeTray(roll.tray)}
          >
            <ThrownDice tray={roll.tray} sides={roll.dieSides} />
          </TrayFrame>
        )}
      </div>
      <div class="plaque">
        <div
          class="verdict"
          data-testid={small ? undefined : "verdict"}
          data-winner={roll.record.winner ?? undefined}
          data-margin={roll.kind === "roll" ? roll.margin : undefined}
          data-link={urlOf(linkTo(roll))}
        >
          <Verdict key={serial} roll={roll} />
        </div>
        {action}
      </div>
    </div>
  );
}

function ContestTrays({ roll }: { roll: ContestRoll }) {
  const columns = roll.pairsOff ? columnWidths(roll.actor, roll.opponent) : undefined;
  const slots =
    columns?.reduce((sum, width) => sum + width, 0) ??
    Math.max(slotsOf(roll.actor), slotsOf(roll.opponent));
  return ROLES.map((role) => (
    <TrayFrame
      key={role}
      side={role}
      name={roll.labels[role] || ROLE_NAMES[role]}
      detail={`${roll.labels[`${role}_skill`]} ${roll[role].side}`}
      won={roll.record.winner === role}
      slots={slots}
      description={describeTray(roll[role])}
    >
      <ThrownDice tray={roll[role]} sides={roll.dieSides} columns={columns} />
    </TrayFrame>
  ));
}

const storyOf = (roll: Roll, isWanted: boolean) =>
  roll.kind === "roll" && isWanted ? roll.story : "";

/** A long name is cut short, so that "wins by 2" always stands whole on one line. */
function Headline({ roll }: { roll: Roll }) {
  const { winner, verdict } = roll.record;
  const name = roll.kind === "roll" && winner && winner !== "tie" ? roll.labels[winner] : "";
  return (
    <p class="headline">
      <bdi class="clipped">{name}</bdi>
      <span>{verdict.slice(name.length)}</span>
    </p>
  );
}

function Verdict({ roll }: { roll: Roll }) {
  const story = storyOf(roll, useSettings().story.value);
  const rerolls = roll.kind === "roll" ? roll.rerolls : 0;
  return (
    <>
      <Headline roll={roll} />
      <p class="why">
        {story && (
          <span class="story">
            <b>{story}</b> <small>(our house rule).</small>{" "}
          </span>
        )}
        {roll.explanation}
        {roll.kind === "roll" &&
          roll.marginName !== "margin" &&
          roll.margin > 0 &&
          ` ${roll.marginName}\u00a0${roll.margin}.`}
        {rerolls > 0 && ` (${counted(rerolls, "tie")} rerolled first.)`}
      </p>
    </>
  );
}

/** Reads each new roll to a screen reader. Its number makes a repeated result new. */
export function Announcer({ rolls, serial }: { rolls: Roll[]; serial?: number }) {
  const { story } = useSettings();
  const told = rolls.map(
    (roll) => `${roll.record.verdict}. ${roll.explanation} ${storyOf(roll, story.value)}`,
  );
  return (
    <p class="sr-only" role="status">
      {serial && `Roll ${serial}: ${told.join(" ")}`}
    </p>
  );
}

type EmptyProps = {
  sides: Record<Role, SideSetup>;
  dice: Record<Role, number>;
  dieSides: number;
  headline: string;
  children: ComponentChildren;
};

export function EmptyFelt({ sides, dice, dieSides, headline, children }: EmptyProps) {
  return (
    <div class="felt">
      <div class="trays">
        {ROLES.map((role) => (
          <TrayFrame
            key={role}
            side={role}
            name={sides[role].name || ROLE_NAMES[role]}
            detail={`${sides[role].skill} ${sides[role].text}`}
            slots={Math.max(dice.actor, dice.opponent)}
            description="Not thrown yet"
          >
            <UnthrownDice count={dice[role]} sides={dieSides} />
          </TrayFrame>
        ))}
      </div>
      <div class="plaque">
        <div class="verdict" data-testid="verdict">
          <p class="headline">{headline}</p>
          <p class="why">{children}</p>
        </div>
      </div>
    </div>
  );
}
