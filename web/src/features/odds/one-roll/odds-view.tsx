// The Odds view: everything a GM or designer asks of one contest.

import type { Signal } from "@preact/signals";
import { PlayingByGut, useOddsStyle } from "../../../chances/odds-style";
import { GameBar } from "../../../contest/controls/game-bar";
import { SideControl } from "../../../contest/controls/side-control";
import { UndoBar } from "../../../contest/controls/undo-bar";
import type { SharedModels } from "../../../contest/shared-models";
import type { ContestModel } from "../../../contest/state/contest-model";
import { choiceFor } from "../../../contest/state/game-choice";
import { inputOf } from "../../../contest/state/setup";
import { type Route, useAddress } from "../../../navigation/router";
import { ViewHeading } from "../../../navigation/view-heading";
import { type OddsSettings, ROLES } from "../../../python/api";
import { useAnswer } from "../../../services/use-services";
import { Button } from "../../../ui/controls";
import { OddsHeading } from "../odds-heading";
import { Adviser } from "./adviser";
import { Answer } from "./answer";
import { MarginsCard } from "./margins";
import { MatchUps } from "./match-ups";
import { Steps } from "./steps";
import "./one-roll.css";

type Props = SharedModels & Route & { linked: ContestModel; oddsSettings: Signal<OddsSettings> };

export default function OddsView(props: Props) {
  if (!props.play.contest.isCovered.value) return <ContestOdds {...props} />;
  return (
    <div class="page narrow stack">
      <ViewHeading view="odds" />
      <p class="empty">The odds would give the opponent away. They come back after the roll.</p>
      <Button kind="primary" href="#play">
        Go to the dice
      </Button>
    </div>
  );
}

function ContestOdds({ play, linked, oddsSettings, router, isApart }: Props) {
  const model = isApart ? linked : play.contest;
  const odds = { model, settings: oddsSettings };
  const { showsFigures, showsOdds } = useOddsStyle();
  const summary = model.rested.value;
  const contest = inputOf(summary);
  const link = useAnswer("odds_link", { contest, view: oddsSettings.value });
  const shared = link.pending || !model.isSettled.value ? undefined : link.value;
  useAddress(router, shared?.link);
  return (
    <div class="page stack odds">
      <OddsHeading view="odds" shared={shared} />
      {isApart && (
        <p class="prompt">
          These are other odds, in {summary.title}. Your contest in Play is as you left it.
        </p>
      )}
      <Answer model={model} play={play} router={router} />
      <div class="odds-columns" aria-busy={model.isSliding.value}>
        <div class="stack">
          <div class="stack tight">
            <GameBar choice={isApart ? choiceFor(linked) : play} />
            {ROLES.map((role) => (
              <SideControl key={role} model={model} side={role} />
            ))}
            <div class="row other-terms">
              {showsFigures && <InOtherTerms model={model} />}
              <AppendixButton model={model} />
            </div>
          </div>
          <Adviser {...odds} />
        </div>
        {showsOdds ? <MatchUps {...odds} /> : <PlayingByGut />}
        {showsOdds && (
          <div class="last">
            <MarginsCard {...odds} />
            <Steps model={model} />
          </div>
        )}
      </div>
      <UndoBar model={model} onUndo={isApart ? undefined : play.undo} />
    </div>
  );
}

/** A yardstick has no appendix, so Python refuses its link and there is no button. */
function AppendixButton({ model }: { model: ContestModel }) {
  const { value, pending, error } = useAnswer("appendix_link", { game: model.game.value });
  if (error) return null;
  return (
    <Button disabled={pending} href={pending ? undefined : `#${value}`}>
      Appendix
    </Button>
  );
}

/** The odds bar's chance, for players of d20 and percentile games. */
function InOtherTerms({ model }: { model: ContestModel }) {
  const { inOtherTerms } = model.summary.value.odds.win;
  if (model.error.value) return null;
  // While the next answer is on its way, the line keeps its room so that nothing below it jumps.
  return (
    <p class="hint" style={{ visibility: model.isCurrent.value ? "visible" : "hidden" }}>
      In other games' terms: {inOtherTerms}.
    </p>
  );
}
