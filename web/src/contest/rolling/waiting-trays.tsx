// The trays before a throw, with the dice that the controls call for.

import { trayName } from "../../dice/rolled-trays";
import { TrayFrame, UnthrownDice } from "../../dice/tray";
import { ROLES, type Role } from "../../python/api";
import type { ContestModel } from "../state/contest-model";
import { shownTotal, totalLevel } from "../state/side";

type Props = { model: ContestModel; actorName: string; hideOpponent?: boolean; isAlone?: boolean };

export function WaitingTrays({ model, actorName, hideOpponent, isAlone }: Props) {
  const setup = model.setup.value;
  const { scale, dice, dieSides } = model.opening.value;
  const isHidden = (role: Role) => hideOpponent && role === "opponent";
  // The count comes from the slider alone, so that it keeps up before Python has started.
  function count(role: Role): number {
    if (isHidden(role)) return 0;
    return scale.isPool ? Math.max(totalLevel(setup[role]), 1) : dice[role];
  }
  const roles = isAlone ? (["actor"] as const) : ROLES;
  return roles.map((role) => (
    <TrayFrame
      key={role}
      side={role}
      name={trayName(role, setup[role].name, actorName)}
      skill={isHidden(role) ? "" : setup[role].skill}
      level={isHidden(role) ? "" : shownTotal(scale, setup[role])}
      forces={isHidden(role) ? [] : setup[role].forces}
      slots={Math.max(...roles.map(count))}
      isCovered={isHidden(role)}
    >
      <UnthrownDice count={count(role)} sides={dieSides} />
    </TrayFrame>
  ));
}
