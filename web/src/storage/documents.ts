// Records whose parts depend on each other, so that a merge takes one copy whole.

import { computed } from "@preact/signals";
import { idIn, iso, timeIn } from "./backup/format";
import { Collection } from "./collection";
import { after, campaignOf, ifLive, inCampaign, isDeleted, isTime, type Stored } from "./records";
import { readEach, type Store } from "./store";

export type Dated = Stored & { updated: number };

export class Documents<Item extends Dated> extends Collection<Item> {
  readonly newestFirst = computed(() =>
    [...this.items.value].sort((a, b) => b.updated - a.updated),
  );

  revise(id: string, change: (now: Item) => Partial<Item>): void {
    const now = Date.now();
    const revised = (item: Item) => ({
      ...item,
      ...change(item),
      updated: after(item.updated, now),
    });
    this.edit([id], ifLive(revised));
  }
}

type Handling<Item extends Dated> = Required<
  Pick<Store<Item>, "hasFields" | "exported" | "read" | "merge">
>;

/** The part of a store's declaration that exports, reads and merges each record whole. */
export const keptWhole = <Item extends Dated>(
  isWhole: Store["hasFields"],
  v: Stored["v"] = 1,
): Handling<Item> => ({
  hasFields: (record) => isTime(record.updated) && isWhole(record),
  exported: ({ v: _, updated, ...rest }) => ({ ...rest, updated: iso(updated) }),
  read: (found) =>
    readEach(found, (fields) => {
      if (!isWhole(fields)) throw new Error("A part of it is missing, or cannot be read.");
      const dated = { id: idIn(fields), v, updated: timeIn(fields.updated) };
      return inCampaign(campaignOf(fields), { ...fields, ...dated } as Item);
    }),
  // One that was deleted here stays so, unless the other copy was edited since.
  merge: (theirs: Item, ours) =>
    ours && (isDeleted(ours) ? ours.deleted : ours.updated) >= theirs.updated ? ours : theirs,
});
