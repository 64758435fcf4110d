// Every encounter in order, each with its forecast, or with how it went.

import { useState } from "preact/hooks";
import type { SharedModels } from "../../../contest/shared-models";
import { DeletedList } from "../../../saved-data/deleted-list";
import { TaskState } from "../../../services/controls";
import { useServices } from "../../../services/use-services";
import { Button } from "../../../ui/controls";
import { Icon } from "../../../ui/icon";
import { SearchList } from "../../../ui/search-list";
import { useTask } from "../../../ui/use-work";
import { inReadingOrder } from "../../../ui/words";
import { nextNumbered, openScene } from "../scene-model";
import { EncounterSheet } from "./encounter-sheet";
import { AdventureOutlook, EncounterOutlook } from "./outlook";
import { type Prepared, play, usePrepared } from "./prepared";
import "./encounters.css";

const CARDS_ON_A_SCREEN = 4;

export const foesInWords = ({ foes }: Prepared) =>
  inReadingOrder(
    foes.map(({ name, count }) => (count > 1 ? `${name}\u00a0×${count}` : name)).join(", "),
  );

const wordsOf = (each: Prepared) =>
  `${each.encounter.name} ${each.encounter.note} ${foesInWords(each)}`;

/** `shownAbove` is the id of one that the page shows in full already. */
type Props = { models: SharedModels; shownAbove?: string };

export function EncounterList({ models, shownAbove }: Props) {
  const { encounters } = useServices().storage;
  const { all } = usePrepared();
  const [editing, edit] = useState<{ id: string; isNew?: boolean }>();
  function add() {
    const name = nextNumbered("Encounter", encounters.withSecrets.value);
    edit({ id: encounters.create({ name }), isNew: true });
  }
  return (
    <section class="stack tight encounters" aria-label="Encounters">
      <div class="heading">
        <h3>Encounters</h3>
        <Button icon="plus" label="New encounter" onClick={add}>
          New
        </Button>
      </div>
      <AdventureOutlook />
      <SearchList
        items={all}
        label="Search the encounters"
        textOf={wordsOf}
        few={CARDS_ON_A_SCREEN}
        atATime={CARDS_ON_A_SCREEN + 1}
      >
        {(shown) => (
          <ol>
            {shown.map((prepared) => (
              <EncounterCard
                key={prepared.encounter.id}
                prepared={prepared}
                models={models}
                isBrief={prepared.encounter.id === shownAbove}
                onEdit={() => edit({ id: prepared.encounter.id })}
              />
            ))}
          </ol>
        )}
      </SearchList>
      <DeletedList from={encounters} noun="encounter" nameOf={({ name }) => name} />
      {editing && <EncounterSheet {...editing} models={models} onClose={() => edit(undefined)} />}
    </section>
  );
}

type CardProps = { prepared: Prepared; models: SharedModels; isBrief: boolean; onEdit(): void };

function EncounterCard({ prepared, models, isBrief, onEdit }: CardProps) {
  const services = useServices();
  const { encounter, number, scene } = prepared;
  const starting = useTask(prepared);
  const isOpen = scene?.id === models.openScene.value;
  const isSlim = isBrief || Boolean(scene);
  return (
    <li class="encounter" data-played={Boolean(scene?.ending)} aria-current={isOpen}>
      <div class="row">
        <button type="button" class="row grow encounter-title" onClick={onEdit}>
          <span class="sr-only">Edit </span>
          <span class="number">{number}</span>{" "}
          <span class="grow">
            <b dir="auto">{encounter.name}</b>{" "}
            <small>{scene ? progressOf(scene) : foesInWords(prepared)}</small>
          </span>
          {isBrief && <span class="badge">Next</span>}
          {!scene && <Icon name="hand" />}
        </button>
        {scene && !isBrief && !isOpen && (
          <Button onClick={() => openScene(services, models, scene.id)}>
            {scene.ending ? "Reopen" : "Carry on"}
          </Button>
        )}
      </div>
      {!isSlim && (
        <EncounterOutlook prepared={prepared}>
          {(hasObstacle) => (
            <Button
              {...starting.startedBy(() => play(services, models, prepared))}
              disabled={hasObstacle || starting.busy}
            >
              Start
            </Button>
          )}
        </EncounterOutlook>
      )}
      <TaskState task={starting} />
    </li>
  );
}

export function progressOf({ ending, round }: { ending: string; round: number }): string {
  if (ending) return ending;
  return round ? `Under way, in round ${round}` : "Ready for round 1";
}
