// Both sides' trays, before and after a throw.

import { useMemo } from "preact/hooks";
import type { ContestModel } from "../contest/state/contest-model";
import { shownValue, skillLabel } from "../contest/state/side";
import { ROLE_NAMES, ROLES, type Role } from "../python/api";
import type { Drawn } from "../python/rolls";
import { columnWidths, describeTray, slotsOf, ThrownDice, TrayFrame, UnthrownDice } from "./tray";

/** `actorName` stands for an actor who has no name. */
export function RolledTrays({ roll, actorName }: { roll: Drawn; actorName?: string }) {
  // Made once, so that a throw does not stall as it goes from beat to beat.
  return useMemo(() => traysFor(roll, actorName), [roll, actorName]);
}

function traysFor(roll: Drawn, actorName?: string) {
  if (roll.kind === "throw") {
    return (
      <TrayFrame
        side="actor"
        name="Plain throw"
        level={roll.tray.side}
        slots={slotsOf(roll.tray)}
        description={describeTray(roll.tray)}
      >
        <ThrownDice tray={roll.tray} sides={roll.dieSides} />
      </TrayFrame>
    );
  }
  const columns = roll.pairsOff ? columnWidths(roll.actor, roll.opponent) : undefined;
  const slots =
    columns?.reduce((sum, width) => sum + width, 0) ??
    Math.max(slotsOf(roll.actor), slotsOf(roll.opponent));
  return ROLES.map((role) => (
    <TrayFrame
      key={role}
      side={role}
      name={nameOf(role, roll.labels[role], actorName)}
      skill={roll.labels[`${role}_skill`]}
      level={roll[role].side}
      won={roll.record.winner === role}
      slots={slots}
      widest={columns?.[0]}
      description={describeTray(roll[role])}
    >
      <ThrownDice
        tray={roll[role]}
        sides={roll.dieSides}
        columns={columns}
        isLucky={roll.lucky === role}
      />
    </TrayFrame>
  ));
}

type WaitingProps = { model: ContestModel; actorName: string; hideOpponent?: boolean };

export function WaitingTrays({ model, actorName, hideOpponent }: WaitingProps) {
  const setup = model.setup.value;
  const { scale, dice, dieSides } = model.opening.value;
  const isHidden = (role: Role) => hideOpponent && role === "opponent";
  // Drawn from the slider alone, so that it keeps up before Python has started.
  const count = (role: Role) =>
    isHidden(role) ? 0 : scale.isPool ? setup[role].level || 1 : dice[role];
  return ROLES.map((role) => (
    <TrayFrame
      key={role}
      side={role}
      name={nameOf(role, setup[role].name, actorName)}
      skill={isHidden(role) ? "" : skillLabel(setup[role])}
      level={isHidden(role) ? "hidden" : shownValue(scale, setup[role])}
      slots={Math.max(...ROLES.map(count))}
      isCovered={isHidden(role)}
    >
      <UnthrownDice count={count(role)} sides={dieSides} />
    </TrayFrame>
  ));
}

const nameOf = (role: Role, name: string, actorName?: string) =>
  name || (role === "actor" && actorName) || ROLE_NAMES[role];
