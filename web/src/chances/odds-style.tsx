// Odds are shown through these, so that the players' choice of figures, words or none holds.

import type { Chance, Worded } from "../python/api";
import { useSettings } from "../services/use-services";
import { Button } from "../ui/controls";

export function useOddsStyle() {
  const style = useSettings().odds.value;
  return {
    showsFigures: style === "exact",
    showsOdds: style !== "none",
    said: (chance: Chance) => (style === "exact" ? chance.percent : chance.words),
    worded: ({ text, words }: Worded) => (style === "exact" ? text : words),
  };
}

export function PlayingByGut() {
  const settings = useSettings();
  const { showsOdds } = useOddsStyle();
  return (
    <div class="stack by-gut">
      <p class="hint">
        This table plays by gut, so {showsOdds ? "figures are" : "the odds are"} hidden.
      </p>
      <Button onClick={() => settings.choose("odds", "exact")}>Show exact figures</Button>
    </div>
  );
}
