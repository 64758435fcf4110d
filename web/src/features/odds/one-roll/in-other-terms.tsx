import type { ContestModel } from "../../../contest/state/contest-model";

/** The odds bar's chance, for players of d20 and percentile games. */
export function InOtherTerms({ model }: { model: ContestModel }) {
  const { d20, d100 } = model.summary.value.odds.win;
  if (model.error.value) return null;
  // While the next answer is on its way, the line keeps its room so that nothing below it jumps.
  return (
    <p class="hint" style={{ visibility: model.isCurrent.value ? "visible" : "hidden" }}>
      In other games' terms: {d20}, or {d100}.
    </p>
  );
}
