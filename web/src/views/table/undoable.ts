import { notify } from "../../state/notices";
import type { Collection, Stored } from "../../storage/collection";

export function deleteWithUndo<Item extends Stored>(
  from: Collection<Item>,
  items: Item[],
  what: string,
) {
  void from.remove(items.map(({ id }) => id));
  notify(`Deleted ${what}.`, { label: "Undo", run: () => void from.save(items) });
}
