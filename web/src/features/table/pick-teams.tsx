// Picking a new scene's teams from the saved characters.

import { pickedTeams } from "../../cast/picked-teams";
import { RollButton } from "../../contest/rolling/roll-bar";
import type { Game, Team } from "../../python/api";
import { mechanicOf } from "../../python/catalog";
import { TaskState } from "../../services/controls";
import { useServices } from "../../services/use-services";
import { type Character, memberOf } from "../../storage/stores/character";
import { labelled, NumberedName, Problem, Segmented } from "../../ui/controls";
import { useTask, useWork } from "../../ui/use-work";
import { listed } from "../../ui/words";
import { keepScene, nextSceneName } from "./scene-model";

/** Gathers like characters into `bands`, each with the team that it is likely in. */
export function useBands(game: Game, characters: Character[]) {
  const { engine } = useServices();
  const recruits = characters.map((saved) => ({ id: saved.id, character: memberOf(saved) }));
  const answer = useWork(JSON.stringify([game, recruits]), async (watching) => {
    const asked = { game, characters: recruits.map(({ character }) => character) };
    return (await engine.ask("muster", asked, watching)).map(({ label, places, side }) => {
      const members = recruits.filter((_, place) => places.includes(place));
      return { key: members[0]?.id ?? "", label, team: side, recruits: members };
    });
  });
  return { ...answer, bands: answer.value ?? [] };
}

const PLACES = labelled({ party: "Party", foes: "Foes", out: "Out" });

type Props = { game: Game; characters: Character[]; onStarted(id: string): void };

export function PickTeams({ game, characters, onStarted }: Props) {
  const services = useServices();
  const { bands, pending, error } = useBands(game, characters);
  const placed = pickedTeams(services.memory);
  const placeOf = ({ key, team }: (typeof bands)[number]) => placed.value[key] ?? team;
  const [party = [], foes = []] = ["party", "foes"].map((team) =>
    bands.flatMap((band) => (placeOf(band) === team ? band.recruits : [])),
  );
  const starting = useTask(placed.value);
  function put(recruits: { id: string }[], place: Team | "out") {
    for (const { id } of recruits) placed.value = { ...placed.value, [id]: place };
  }
  async function start() {
    const name = nextSceneName(services);
    const stored = await services.engine.ask("new_scene", { game, name, party, foes });
    onStarted(await keepScene(services, stored));
  }
  const canStart = !pending && !starting.busy && party.length + foes.length > 0;
  const unfit = characters.filter(
    ({ skills }) => skills.length > 0 && !skills.some((skill) => skill.game === game.key),
  );
  return (
    <>
      <ul class="muster">
        {bands.map((band) => (
          <li key={band.key} class="row">
            <b class="grow">
              <NumberedName name={band.label} />
            </b>
            <Segmented
              label={`${band.label}'s side`}
              value={placeOf(band)}
              choices={PLACES}
              onChange={(place) => put(band.recruits, place)}
            />
          </li>
        ))}
      </ul>
      {unfit.length > 0 && (
        <p class="hint">
          With no {mechanicOf(game.key).title} skills:{" "}
          <bdi>{listed(unfit.map(({ name }) => name))}</bdi>.
        </p>
      )}
      <Problem text={error?.message} />
      <div class="scene-bar">
        <TaskState task={pending ? { busy: true } : starting} />
        <div class="roll-bar">
          <RollButton disabled={!canStart} onClick={() => starting.run(start)}>
            Start the scene
          </RollButton>
        </div>
      </div>
    </>
  );
}
