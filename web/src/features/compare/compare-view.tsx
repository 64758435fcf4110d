// The Compare view: where two games differ, and the evidence for it.

import { useLayoutEffect } from "preact/hooks";
import { ClaimsAbout } from "../../chances/claims";
import { PlayingByGut, useOddsStyle } from "../../chances/odds-style";
import { UndoBar } from "../../contest/controls/undo-bar";
import type { Roller } from "../../contest/rolling/roller";
import type { SharedModels } from "../../contest/shared-models";
import { ViewHeading } from "../../navigation/view-heading";
import { Button } from "../../ui/controls";
import { Advantage } from "./advantage";
import type { Props } from "./compare-model";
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
  const contests = compare.rested.value;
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
      {compare.isApart.value ? <SidesApart compare={compare} /> : <Advantage compare={compare} />}
      <Tools compare={compare} roller={roller} />
      <ClaimsAbout games={compare.question} />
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

function Tools({ compare, roller }: Props & { roller: Roller }) {
  const contests = compare.rested.value;
  if (!contests) return null;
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
