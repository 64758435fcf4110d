// Odds are shown through these, so that the table's choice of figures, words or none holds.

import type { ComponentChildren } from "preact";
import type { Chance } from "../engine/shapes";
import { saveSetting, setting } from "../storage/settings";
import { Button } from "./controls";

export const showsFigures = () => setting.odds.value === "exact";
export const showsOdds = () => setting.odds.value !== "none";

export const said = (chance: Chance) => (showsFigures() ? chance.percent : chance.words);

/** What has no form in words: shown with exact figures, and otherwise offered. */
export function FiguresOnly({ children }: { children: ComponentChildren }) {
  return showsFigures() ? children : <PlayingByGut />;
}

export function PlayingByGut() {
  return (
    <div class="stack by-gut">
      <p class="hint">
        This table plays by gut, so {showsOdds() ? "figures are" : "the odds are"} hidden.
      </p>
      <Button onClick={() => saveSetting("odds", "exact")}>Show exact figures</Button>
    </div>
  );
}
