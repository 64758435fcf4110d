// The trays of a roll that has been made.

import { useMemo } from "preact/hooks";
import { ROLE_NAMES, ROLES, type Role } from "../python/api";
import type { Drawn } from "../python/rolls";
import { columnWidths, describeTray, slotsOf, ThrownDice, TrayFrame } from "./tray";

/** `actorName` stands for an actor who has no name. */
export function RolledTrays({ roll, actorName }: { roll: Drawn; actorName?: string }) {
  // They are made once, so that a throw does not stall as it goes from beat to beat.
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
      name={trayName(role, roll.labels[role], actorName)}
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

export const trayName = (role: Role, name: string, actorName?: string) =>
  name || (role === "actor" && actorName) || ROLE_NAMES[role];
