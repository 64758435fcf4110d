// The Compare view: where two games differ, and the evidence for it.

import { useLayoutEffect } from "preact/hooks";
import { Claims } from "../../chances/claims";
import { PlayingByGut, useOddsStyle } from "../../chances/odds-style";
import { UndoBar } from "../../contest/controls/undo-bar";
import type { Roller } from "../../contest/rolling/roller";
import type { SharedModels } from "../../contest/shared-models";
import { ViewHeading } from "../../navigation/view-heading";
import { useAnswer } from "../../services/use-services";
import { Button } from "../../ui/controls";
import { Advantage } from "./advantage";
import type { Props, WithContests } from "./compare-model";
import { Conclusion } from "./conclusion";
import { GamePicker } from "./game-picker";
import { GameTraits } from "./game-traits";
import { LongFight } from "./long-fight";
import { Overlay } from "./margins";
import { RollBoth } from "./roll-both";
import { ShareComparison } from "./share-comparison";
import { SidesApart, thenShowSides } from "./sides-apart";
import { Translator } from "./translator";
import "./compare.css";

export default function CompareView({ compare, roller, router }: SharedModels & Props) {
  const { showsOdds } = useOddsStyle();
  useLayoutEffect(() => compare.follow(), []);
  const curves = useAnswer("curves", compare.question);
  useLayoutEffect(() => curves.value && compare.takeCurves(curves.value), [curves.value]);
  // Once the curves are stopped or refused, the last contests belong to other games.
  const isLeftBehind = !curves.pending && !curves.value && !compare.contests.value;
  const contests = isLeftBehind ? undefined : compare.rested.value;
  return (
    <div class="page compare">
      <div class="stack lead">
        <div class="heading">
          <ViewHeading view="compare" />
          {contests && <ShareComparison compare={compare} contests={contests} router={router} />}
        </div>
        <div class="row even">
          <GamePicker compare={compare} at={0} />
          <GamePicker compare={compare} at={1} />
        </div>
        <Conclusion compare={compare} />
      </div>
      {compare.isApart.value ? (
        <SidesApart compare={compare} />
      ) : (
        <Advantage compare={compare} answer={curves} />
      )}
      {contests && <Tools compare={compare} contests={contests} roller={roller} />}
      <Claims games={compare.games.value} />
      <div class="evidence">
        <GameTraits compare={compare} />
        {!showsOdds && <PlayingByGut />}
        {showsOdds && contests && <Overlay contests={contests} />}
        {showsOdds && <LongFight compare={compare} />}
      </div>
      <UndoBar model={compare} noun="comparison" />
    </div>
  );
}

function Tools({ compare, contests, roller }: WithContests & { roller: Roller }) {
  const isApart = compare.isApart.value;
  return (
    // Until the sides are derived, the columns still hold the games before.
    <div class="tools" inert={!isApart && !compare.isDerived.value}>
      <Translator compare={compare} contests={contests} />
      {!isApart && (
        <Button onClick={() => thenShowSides(compare.setApart)}>Adjust the sides</Button>
      )}
      <RollBoth models={compare.columns} roller={roller} />
    </div>
  );
}
