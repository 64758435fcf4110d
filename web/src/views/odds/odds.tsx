// The Odds view: everything a GM or designer asks of one contest.

import { GameBar } from "../../contest/game-bar";
import { inputOf } from "../../contest/model";
import { OddsBar } from "../../contest/odds-bar";
import { ProminentOptions } from "../../contest/options";
import { SideControl } from "../../contest/side-control";
import { ROLES } from "../../engine/shapes";
import { useAnswer } from "../../engine/use-answer";
import { ShareButton } from "../../sharing/share";
import { chooseOption, oddsSettings, play } from "../../state/contests";
import { useAddress } from "../../state/route";
import { PlayingByGut, showsFigures, showsOdds } from "../../ui/chance";
import { Adviser } from "./adviser";
import { MarginsCard } from "./margins";
import { MatchUps } from "./match-ups";
import { Steps } from "./steps";

export function OddsView() {
  const summary = play.summary.value;
  const contest = inputOf(summary);
  const link = useAnswer("odds_link", { contest, view: oddsSettings.value });
  const shared = link.pending || link.error ? undefined : link.value;
  useAddress(shared?.link);
  return (
    <div class="page odds">
      <div class="controls stack">
        <div class="heading">
          <h2>Odds</h2>
          <ShareButton title="Share these odds" shared={shared}>
            Share
          </ShareButton>
        </div>
        <GameBar />
        <ProminentOptions game={play.setup.value.game} onChoose={chooseOption} />
        {ROLES.map((role) => (
          <SideControl key={role} model={play} side={role} />
        ))}
        <OddsBar odds={summary.odds} stale={!play.isCurrent.value} main />
        {showsFigures() && (
          <p class="hint">
            In other games' terms: {summary.odds.win.d20}, or {summary.odds.win.d100}.
          </p>
        )}
      </div>
      {showsOdds() ? (
        <div class="cards">
          <MarginsCard contest={contest} />
          <Steps contest={contest} />
          <Adviser contest={contest} />
          <MatchUps summary={summary} />
        </div>
      ) : (
        <PlayingByGut />
      )}
    </div>
  );
}
