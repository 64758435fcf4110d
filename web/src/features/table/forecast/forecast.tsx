// How a scene will go: one line, and behind it the detail and the ways to change it.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { TEAM_NAMES } from "../../../cast/team-names";
import { useOddsStyle } from "../../../chances/odds-style";
import type { ChanceOf, Forecast, Team } from "../../../python/api";
import { useAsk } from "../../../services/use-services";
import { Problem } from "../../../ui/controls";
import { DataTable } from "../../../ui/data-table";
import { Icon } from "../../../ui/icon";
import { Awaiting } from "../../../ui/progress";
import { Sheet } from "../../../ui/sheet";
import { capitalised } from "../../../ui/words";
import type { AtTable } from "../use-scene";
import { MakeSceneFair } from "./make-fair";
import { type ForecastState, useForecast } from "./use-forecast";
import "./forecast.css";

/** The line is hidden if it would give covered foes away, or if a team is empty or down. */
export function ForecastLine(at: AtTable) {
  const { board, scene } = at;
  const { showsOdds } = useOddsStyle();
  const isOn = board.party.length > 0 && board.foes.length > 0 && !board.ending;
  return showsOdds && isOn && !scene.isCovered.value ? <SceneForecast {...at} /> : null;
}

function SceneForecast(at: AtTable) {
  const { scene, board } = at;
  const ask = useAsk();
  const answer = useForecast(scene.key, (watching) =>
    ask("forecast", { scene: scene.question }, watching),
  );
  return (
    <ForecastButton answer={answer} forecast={answer.value} party={board.party}>
      {(forecast, close) => <MakeSceneFair {...at} forecast={forecast} onDone={close} />}
    </ForecastButton>
  );
}

type Party = { name: string }[];

type ButtonProps = {
  answer: ForecastState<unknown>;
  forecast?: Forecast;
  party: Party;
  /** Draws the ways to change it, in the sheet. */
  children(forecast: Forecast, close: () => void): ComponentChildren;
};

export function ForecastButton({ answer, forecast, party, children }: ButtonProps) {
  const { showsFigures, worded } = useOddsStyle();
  const [isOpen, setOpen] = useState(false);
  const { error, pending, isStale } = answer;
  if (error) return <Problem text={`No forecast. ${error.message}`} />;
  const headline = forecast && worded(forecast.headline);
  const smallPrint = [forecast?.error && "estimate", forecast?.orders].filter(Boolean).join(", ");
  return (
    <>
      <button
        type="button"
        class="forecast"
        aria-busy={pending}
        data-stale={isStale}
        disabled={!forecast}
        onClick={() => setOpen(true)}
      >
        <span class="grow">
          <b>{headline ?? "How will this go?"}</b> <small>{smallPrint}</small>
        </span>
        {forecast && <span class="badge">{capitalised(forecast.difficulty)}</span>}
        <Icon name="right" />
        {showsFigures && <ChanceBar chance={forecast?.partyWins} />}
      </button>
      {isStale && <Awaiting key={answer.question} answer={answer} />}
      {isOpen && forecast && (
        <Sheet title="How will this go?" onClose={() => setOpen(false)}>
          <p class="preview">{[headline, forecast.orders].join(" ").trim()}</p>
          {children(forecast, () => setOpen(false))}
          <Detail forecast={forecast} party={party} />
        </Sheet>
      )}
    </>
  );
}

export function ChanceBar({ chance }: { chance?: ChanceOf }) {
  return <span class="health-bar" style={{ "--left": chance?.share ?? 0 }} />;
}

function Detail({ forecast, party }: { forecast: Forecast; party: Party }) {
  const { length, rounds, falls, error } = forecast;
  const { showsFigures, worded } = useOddsStyle();
  const tallest = Math.max(...rounds.map(({ share }) => share));
  const areLabelsWide = rounds.some(({ label }) => label.length > 2);
  const teamOf = (name: string) => (party.some((hero) => hero.name === name) ? "party" : "foes");
  const fallsIn = (team: Team) => falls.filter(({ name }) => teamOf(name) === team);
  const estimate = showsFigures ? error : "An estimate";
  return (
    <>
      <h3>{worded(length)}</h3>
      {tallest > 0 && (
        <>
          <div class="rounds-chart" aria-hidden="true">
            {rounds.map(({ label, share, text }, at) => (
              <span key={label}>
                {showsFigures && share === tallest && <b>{text}</b>}
                <span style={{ height: `${(3.5 * share) / tallest}rem` }} />
                <small>{areLabelsWide && at % 3 !== 1 ? "\u00a0" : label}</small>
              </span>
            ))}
          </div>
          <DataTable
            caption="The chance that it ends after each number of rounds"
            head={["Rounds", "Chance"]}
            rows={rounds.map((bar) => [bar.label, worded(bar)])}
          />
        </>
      )}
      <h3>Who may fall</h3>
      <div class="falls in-pairs">
        {(["party", "foes"] as const).map((team) => (
          <section key={team} aria-label={TEAM_NAMES[team]}>
            <p class="hint" aria-hidden="true">
              {TEAM_NAMES[team]}
            </p>
            <dl>
              {fallsIn(team).map((fall) => (
                <div key={fall.name}>
                  <dt>
                    <bdi>{fall.name}</bdi>
                  </dt>
                  <dd>
                    {worded(fall)} {showsFigures && <ChanceBar chance={fall} />}
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
      <p class="hint">
        If everyone keeps to their orders. {error ? `${estimate}.` : "This is exact."}
      </p>
    </>
  );
}
