import type { Role, Tray } from "../python/api";
import { columnWidths, describeTray, ThrownDice } from "./tray";

type Props = { tray: Tray; side: Role; sides: number; pairsOff?: boolean };

/** A throw in a line of text. */
export function SmallDice({ tray, side, sides, pairsOff }: Props) {
  return (
    <span class={`small-dice ${side}`} role="img" aria-label={describeTray(tray)}>
      <ThrownDice
        tray={tray}
        sides={sides}
        columns={pairsOff ? columnWidths(tray, tray) : undefined}
        isSample
      />
    </span>
  );
}
