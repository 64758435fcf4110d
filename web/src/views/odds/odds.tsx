// The Odds view: everything a GM or designer asks of one contest.

import { PlayingByGut, useOddsStyle } from "../../components/chance";
import { GameBar } from "../../components/contest/game-bar";
import { OddsBar } from "../../components/contest/odds-bar";
import { ProminentOptions } from "../../components/contest/options";
import { SideControl } from "../../components/contest/side-control";
import { useAddress, useAnswer } from "../../components/services";
import { ShareButton } from "../../components/sharing/share";
import { ROLES } from "../../engine/api";
import { inputOf } from "../../model/contest";
import type { Models } from "../../model/models";
import { Adviser } from "./adviser";
import { MarginsCard } from "./margins";
import { MatchUps } from "./match-ups";
import { Steps } from "./steps";

export function OddsView({ play, oddsSettings, router }: Models) {
  const model = play.contest;
  const odds = { model, settings: oddsSettings };
  const { showsFigures, showsOdds } = useOddsStyle();
  const summary = model.summary.value;
  const contest = inputOf(summary);
  const link = useAnswer("odds_link", { contest, view: oddsSettings.value });
  const shared = link.pending || link.error ? undefined : link.value;
  useAddress(router, shared?.link);
  return (
    <div class="page odds">
      <div class="controls stack">
        <div class="heading">
          <h2>Odds</h2>
          <ShareButton title="Share these odds" shared={shared}>
            Share
          </ShareButton>
        </div>
        <GameBar play={play} />
        <ProminentOptions game={model.setup.value.game} onChoose={play.chooseOption} />
        {ROLES.map((role) => (
          <SideControl key={role} model={model} side={role} />
        ))}
        <OddsBar odds={summary.odds} stale={!model.isCurrent.value} main />
        {showsFigures && (
          <p class="hint">
            In other games' terms: {summary.odds.win.d20}, or {summary.odds.win.d100}.
          </p>
        )}
      </div>
      {showsOdds ? (
        <div class="cards">
          <MarginsCard {...odds} />
          <Steps model={model} />
          <Adviser {...odds} />
          <MatchUps {...odds} />
        </div>
      ) : (
        <PlayingByGut />
      )}
    </div>
  );
}
