// Making or editing an encounter. Each change is saved as it is made.

import { useEffect, useState } from "preact/hooks";
import { SavedChoices } from "../../../cast/choices";
import type { SharedModels } from "../../../contest/shared-models";
import { catalog } from "../../../python/catalog";
import { useDeleting } from "../../../saved-data/deleted-list";
import { TaskState } from "../../../services/controls";
import { useServices } from "../../../services/use-services";
import { liveItem } from "../../../storage/records";
import { Button } from "../../../ui/controls";
import { Sheet } from "../../../ui/sheet";
import { useTask } from "../../../ui/use-work";
import { SavingField } from "../saving-field";
import { type Prepared, play, setFight, usePrepared } from "./prepared";

type Props = { id: string; isNew?: boolean; models: SharedModels; onClose(): void };

export function EncounterSheet({ id, isNew, models, onClose }: Props) {
  const services = useServices();
  const { encounters } = services.storage;
  const { all } = usePrepared();
  const deleteEncounters = useDeleting(encounters);
  const starting = useTask();
  const [made] = useState(() => encounters.get(id)?.updated);
  // A new one that is closed untouched was not wanted. The wait lets its fields save first.
  useEffect(
    () => () => {
      if (!isNew) return;
      const unlessEdited: Parameters<typeof encounters.edit>[1] = (entry) =>
        liveItem(entry)?.updated === made ? undefined : entry;
      queueMicrotask(() => encounters.edit([id], unlessEdited));
    },
    [],
  );
  const prepared = all.find(({ encounter }) => encounter.id === id);
  if (!prepared) return null;
  const { encounter, number, scene } = prepared;
  function remove() {
    onClose();
    deleteEncounters([id], encounter.name);
  }
  const startAgain = () => play(services, models, { ...prepared, scene: undefined }).then(onClose);
  return (
    <Sheet title={`Encounter ${number} of ${all.length}`} onClose={onClose}>
      <SavingField
        label="Name"
        value={encounter.name}
        longest={catalog.longestNote}
        problemWith={(name) => (name ? undefined : "An encounter needs a name.")}
        onSave={(name) => encounters.revise(id, () => ({ name }))}
      />
      <SavingField
        label="Note"
        isLong
        value={encounter.note}
        longest={catalog.longestCharacterNote}
        onSave={(note) => encounters.revise(id, () => ({ note }))}
      />
      {scene && (
        <p class="prompt heading">
          Its scene is kept as it is. Changes here count if you play it again.
          <Button {...starting.startedBy(startAgain)}>Play it again</Button>
        </p>
      )}
      <TaskState task={starting} />
      <Foes prepared={prepared} />
      <div class="row sheet-foot encounter-foot">
        <Button
          kind="tool"
          icon="up"
          disabled={number === 1}
          onClick={() => encounters.move(id, -1)}
        >
          Earlier
        </Button>
        <Button
          kind="tool"
          icon="down"
          disabled={number === all.length}
          onClick={() => encounters.move(id, 1)}
        >
          Later
        </Button>
        <Button kind="tool" icon="remove" onClick={remove}>
          Delete
        </Button>
        <Button kind="primary" onClick={onClose}>
          Done
        </Button>
      </div>
    </Sheet>
  );
}

function Foes({ prepared: { encounter, foes } }: { prepared: Prepared }) {
  const { storage } = useServices();
  const { characters } = storage;
  const bestiary = characters.bestiary.value;
  // A kind stays in its row at 0, so that one tap too many on − lands on no other kind.
  const [listed, setListed] = useState<string[]>([]);
  const kinds = [...new Set([...listed, ...foes.map(({ kind }) => kind)])];
  const countOf = (kind: string) => foes.find((foe) => foe.kind === kind)?.count ?? 0;
  function setCount(changed: string, count: number) {
    const rows = [...new Set([...kinds, changed])];
    const counted = rows.map((kind) => ({ kind, count: kind === changed ? count : countOf(kind) }));
    setListed(rows);
    setFight(storage, encounter.id, { foes: counted.filter((foe) => foe.count > 0) });
  }
  return (
    <>
      <ul class="stack tight" aria-label="Its foes">
        {kinds.map((kind) => {
          const [name, count] = [characters.get(kind)?.name, countOf(kind)];
          return (
            <li key={kind} class="row foe-count" data-none={count === 0}>
              <b class="grow" dir="auto">
                {name}
              </b>
              <Button
                icon="minus"
                label={`One fewer ${name}`}
                disabled={count === 0}
                onClick={() => setCount(kind, count - 1)}
              />
              <output aria-label={`How many ${name}`}>{count}</output>
              <Button
                icon="plus"
                label={`One more ${name}`}
                disabled={count >= catalog.mostOfAKind}
                onClick={() => setCount(kind, count + 1)}
              />
            </li>
          );
        })}
      </ul>
      {bestiary.length === 0 && (
        <p class="empty">The bestiary is empty. Paste a cast, or add foes in Characters.</p>
      )}
      <SavedChoices
        from="the bestiary"
        characters={bestiary}
        onChoose={(kind) =>
          countOf(kind) < catalog.mostOfAKind && setCount(kind, countOf(kind) + 1)
        }
      />
    </>
  );
}
