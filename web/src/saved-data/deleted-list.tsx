// What was deleted, until it is restored or deleted for good.

import { useServices } from "../services/use-services";
import type { Collection } from "../storage/collection";
import { idsOf, type Stored } from "../storage/records";
import { Button } from "../ui/controls";
import { counted, when } from "../ui/words";
import { ConfirmButton } from "./confirm-button";

const MOST_LISTED = 20;

/** Gives a way to delete records that offers Undo. `what` names them in the notice. */
export function useDeleting<Item extends Stored>(from: Collection<Item>) {
  const { notices } = useServices();
  return (ids: string[], what: string) => {
    from.delete(ids);
    notices.offerUndo(`Deleted ${what}.`, () => from.restore(ids));
  };
}

type Props<Item extends Stored> = {
  from: Collection<Item>;
  noun: string;
  nameOf(item: Item): string;
  /** For records that take others with them. */
  forGood?: { warning: string; run(ids: string[]): void };
};

/** Gives all that can be restored, and the latest deletions, each with its time and its items. */
export function deletedTogether<Item extends Stored>(from: Collection<Item>) {
  const together = new Map<number, Item[]>();
  for (const { deleted, item } of from.deleted.value) {
    if (!item) continue;
    if (!together.has(deleted)) together.set(deleted, []);
    together.get(deleted)?.push(item);
  }
  const listed = [...together].sort(([a], [b]) => b - a).slice(0, MOST_LISTED);
  return { all: [...together.values()].flat(), listed };
}

export function DeletedList<Item extends Stored>({ from, noun, nameOf, forGood }: Props<Item>) {
  const { all, listed } = deletedTogether(from);
  if (all.length === 0) return null;
  return (
    <details class="folded">
      <summary>{counted(all.length, `deleted ${noun}`)}</summary>
      <div class="stack tight">
        {listed.map(([time, items]) => {
          const name =
            items[0] && items.length === 1 ? nameOf(items[0]) : counted(items.length, noun);
          return (
            <div key={time} class="row skill">
              <p class="grow">
                <bdi>{name}</bdi>
                <small>Deleted {when(time)}</small>
              </p>
              <Button label={`Restore ${name}`} onClick={() => from.restore(idsOf(items))}>
                Restore
              </Button>
            </div>
          );
        })}
        <div class="row even">
          {listed.length > 1 && (
            <Button onClick={() => from.restore(idsOf(all))}>Restore all</Button>
          )}
          <ConfirmButton
            icon="remove"
            question={`Delete ${counted(all.length, noun)} for good?`}
            warning={forGood?.warning ?? "This cannot be undone."}
            action="Delete for good"
            onConfirm={() => (forGood ? forGood.run(idsOf(all)) : from.deleteForGood(idsOf(all)))}
          >
            Delete for good
          </ConfirmButton>
        </div>
      </div>
    </details>
  );
}
