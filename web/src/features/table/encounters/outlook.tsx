// How the party would fare, as it is now, in one encounter and in all that remain.

import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { useOddsStyle } from "../../../chances/odds-style";
import type { Difficulty, EncounterChange } from "../../../python/api";
import { TaskState } from "../../../services/controls";
import { useServices } from "../../../services/use-services";
import { Button, IconButton, Problem } from "../../../ui/controls";
import { once } from "../../../ui/double-taps";
import { Progress } from "../../../ui/progress";
import { useTask, type Watching } from "../../../ui/use-work";
import { inReadingOrder } from "../../../ui/words";
import { ChanceBar, ForecastButton, ForecastLine } from "../forecast/forecast";
import { MakeFair } from "../forecast/make-fair";
import { useForecast } from "../forecast/use-forecast";
import { SceneModel } from "../scene-model";
import { useSceneAnswer } from "../use-scene";
import { fightIn, type Prepared, rebalance, usePrepared } from "./prepared";
import { useInView } from "./use-in-view";

const NO_BONUSES = { attackBonus: undefined, defenseBonus: undefined, healthBonus: undefined };

/** `children` gives the buttons beside Make it fair, and `below` what goes under them. */
type Props = { prepared: Prepared; children: Buttons; below?: Buttons };
type Buttons = (hasObstacle: boolean) => ComponentChildren;

export function EncounterOutlook({ prepared, children, below }: Props) {
  const services = useServices();
  const { engine, cover, notices } = services;
  const { campaign, encounter, scene } = prepared;
  const { showsOdds, worded } = useOddsStyle();
  const { ref, isInView } = useInView<HTMLDivElement>();
  const question = JSON.stringify([campaign, fightIn(encounter)]);
  // A scene that is under way has left its encounter behind, and has a forecast of its own.
  const isAhead = !scene && !cover.isOn.value;
  // With the odds hidden it is still asked for, since it has the bonuses and what stops the fight.
  const answer = useForecast(
    question,
    (watching) => engine.ask("encounter_forecast", { campaign, encounter }, watching),
    isAhead && isInView,
  );
  const { forecast, obstacle, bonuses } = (isAhead && answer.value) || {};
  const hasForecast = isAhead && showsOdds && !obstacle;
  const hasObstacle = Boolean(obstacle) && !answer.isStale;
  const making = useTask(question);

  const find = (difficulty: Difficulty, watching: Watching) =>
    engine.ask("encounter_make_fair", { campaign, encounter, difficulty }, watching);
  const apply = (change: EncounterChange) => {
    const said = `${change.text}. It is now ${change.difficulty}: ${worded(change.partyWins)}.`;
    rebalance(services, encounter, change.encounter, inReadingOrder(said));
  };
  async function makeFair(watching: Watching) {
    const [best] = await find("fair", watching);
    if (best) apply(best);
    else notices.notify("No one change makes it any fairer.");
  }
  const removeBonuses = () =>
    rebalance(services, encounter, { ...encounter, ...NO_BONUSES }, "Its foes are as they were.");
  const party = campaign.characters.filter(({ team, isAway }) => team !== "foes" && !isAway);
  return (
    <div class="stack tight" ref={ref}>
      {bonuses && (
        <p class="heading given">
          <span>{bonuses}.</span>
          <IconButton icon="close" label={`Remove: ${bonuses}`} onClick={removeBonuses} />
        </p>
      )}
      {scene && <SceneOutlook id={scene.id} />}
      {obstacle && <p class="hint">{obstacle}</p>}
      {hasForecast && (
        <ForecastButton answer={answer} forecast={forecast ?? undefined} party={party}>
          {(shown, close) => (
            <MakeFair
              forecast={shown}
              question={question}
              find={find}
              apply={async (change) => {
                apply(change);
                close();
              }}
            />
          )}
        </ForecastButton>
      )}
      {making.busy && <Progress label="Trying changes" of={making} />}
      <TaskState task={making} />
      <div class="row encounter-actions">
        {hasForecast && forecast?.difficulty !== "fair" && (
          <Button disabled={!forecast || making.busy} onClick={once(() => making.run(makeFair))}>
            Make it fair
          </Button>
        )}
        {children(hasObstacle)}
      </div>
      {below?.(hasObstacle)}
    </div>
  );
}

function SceneOutlook({ id }: { id: string }) {
  const services = useServices();
  const scene = useMemo(() => new SceneModel(services, id), [id]);
  const { value: board } = useSceneAnswer(scene, "board", {});
  return board ? <ForecastLine scene={scene} board={board} /> : null;
}

/** It is shown only for two encounters or more, since one has its own forecast. */
export function AdventureOutlook() {
  const { cover } = useServices();
  const { showsOdds } = useOddsStyle();
  const fights = usePrepared().remaining.filter(({ foes, scene }) => foes.length || scene);
  return showsOdds && !cover.isOn.value && fights.length > 1 ? <Adventure fights={fights} /> : null;
}

function Adventure({ fights }: { fights: Prepared[] }) {
  const services = useServices();
  const { showsFigures, worded } = useOddsStyle();
  const { ref, isInView } = useInView<HTMLDivElement>();
  const characters = [...new Set(fights.flatMap(({ campaign }) => campaign.characters))];
  const campaign = { ...usePrepared().whole, characters, encounters: [] };
  const encounters = fights.map(({ encounter }) => ({ ...encounter, note: "" }));
  const begun = fights.flatMap(({ scene }) => (scene ? new SceneModel(services, scene.id) : []));
  const { value, error, pending, isStale } = useForecast(
    JSON.stringify([campaign, encounters, begun.map(({ key }) => key)]),
    (watching) => {
      const asked = { campaign, encounters, scenes: begun.map(({ question }) => question) };
      return services.engine.ask("adventure_forecast", asked, watching);
    },
    isInView,
  );
  return (
    <div class="adventure" ref={ref} aria-busy={pending} data-stale={isStale}>
      <Problem text={error && `No forecast. ${error.message}`} />
      {!error && (
        <p>
          <b>{value ? inReadingOrder(worded(value.headline)) : "Will they get through it all?"}</b>{" "}
          {value?.fall && <small>{inReadingOrder(worded(value.fall))}</small>}
        </p>
      )}
      {showsFigures && value?.partyWins && <ChanceBar chance={value.partyWins} />}
    </div>
  );
}
