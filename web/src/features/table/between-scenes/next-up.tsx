// The felt between scenes, with its gold button: the next encounter, an empty scene or the sample.

import { RollButton } from "../../../contest/rolling/roll-bar";
import type { SharedModels } from "../../../contest/shared-models";
import { TaskState } from "../../../services/controls";
import { useServices } from "../../../services/use-services";
import { memberOf } from "../../../storage/stores/character";
import { aboutScene } from "../../../storage/stores/scenes";
import { Button } from "../../../ui/controls";
import { useTask } from "../../../ui/use-work";
import { foesInWords, progressOf } from "../encounters/encounter-list";
import { EncounterOutlook } from "../encounters/outlook";
import { type Prepared, play, preparedIn, usePrepared } from "../encounters/prepared";
import { keepScene, nextNumbered, SceneModel } from "../scene-model";

type Props = { prepared: Prepared; models: SharedModels; onEdit(): void };

export function NextEncounter({ prepared, models, onEdit }: Props) {
  const services = useServices();
  const { encounter, scene } = prepared;
  const starting = useTask(prepared);
  const start = starting.startedBy(() => play(services, models, prepared));
  const startButton = (hasObstacle: boolean) => (
    <div class="row">
      <RollButton {...start} disabled={hasObstacle || starting.busy}>
        {scene ? "Carry on" : "Start the scene"}
      </RollButton>
    </div>
  );
  return (
    <section class="round next-up stack tight" aria-label="The next encounter">
      <p class="eyebrow">{scene ? progressOf(scene) : "Next"}</p>
      <h3 dir="auto">{encounter.name}</h3>
      <p class="foes-met">{foesInWords(prepared)}</p>
      {encounter.note && (
        <p class="encounter-note" dir="auto">
          {encounter.note}
        </p>
      )}
      <EncounterOutlook prepared={prepared} below={startButton}>
        {() => <Button onClick={onEdit}>Edit</Button>}
      </EncounterOutlook>
      <TaskState task={starting} />
    </section>
  );
}

export function EmptyScene({ models }: { models: SharedModels }) {
  const services = useServices();
  const { whole, all } = usePrepared();
  const starting = useTask();
  async function start() {
    const party = services.storage.characters.party.value
      .filter(({ isAway }) => !isAway)
      .map((saved) => ({ id: saved.id, character: memberOf(saved) }));
    const name = nextNumbered("Scene", services.storage.scenes.withSecrets.value.map(aboutScene));
    const asked = { game: whole.game, name, party, foes: [] };
    const stored = await services.engine.ask("new_scene", asked);
    await keepScene(services, models, stored, whole.id);
  }
  const areCovered = services.cover.foesSince.value !== undefined;
  const title = all.length ? "Every encounter is played" : "What will they meet?";
  return (
    <section class="round next-up stack tight" aria-label="A new scene">
      <h3>{areCovered ? "What comes next is covered" : title}</h3>
      <p>
        {areCovered ? "Uncover the foes to play an encounter" : "Prepare an encounter"}, or start
        with the party alone and add foes as they come.
      </p>
      <TaskState task={starting} />
      <div class="row">
        <RollButton {...starting.startedBy(start)}>Start the scene</RollButton>
      </div>
    </section>
  );
}

export function Sample({ models }: { models: SharedModels }) {
  const services = useServices();
  const { engine, storage, notices } = services;
  const task = useTask();
  const campaign = usePrepared().whole;
  async function readSample() {
    const { game } = campaign;
    const text = await engine.ask("sample_party", { game });
    const asked = { game, text, campaign, meanings: {}, corrections: {} };
    const { plan, problem } = await engine.ask("read_cast", asked);
    if (!plan) throw new Error(problem);
    return plan.update;
  }
  async function add() {
    notices.offerUndo(
      "Added the sample adventure.",
      storage.applyEdits(await readSample(), campaign.id),
    );
  }
  async function roll() {
    storage.applyEdits(await readSample(), campaign.id);
    const { next } = preparedIn(storage);
    // If another campaign was opened meanwhile, its encounter is not the sample's to play.
    if (next?.campaign.id !== campaign.id) return;
    const id = await play(services, models, next);
    await new SceneModel(services, id).send({ do: "play_round" });
  }
  return (
    <section class="round next-up stack">
      <h3>Run an adventure</h3>
      <p>
        The Table keeps your party's health, gives the odds of each encounter ahead, and rolls a
        whole round in one tap. Try the sample, or paste your own characters and encounters.
      </p>
      <TaskState task={task} />
      <div class="row encounter-actions">
        <Button {...task.startedBy(add)}>See the sample adventure</Button>
      </div>
      <div class="row">
        <RollButton {...task.startedBy(() => models.roller.throwWith(roll))}>
          Roll the sample
        </RollButton>
      </div>
    </section>
  );
}
