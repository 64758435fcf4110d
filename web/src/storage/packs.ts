// Keeps the records of one very large write in packs of a hundred.
//
// IndexedDB takes about as long over a small record as over a large one, so twenty thousand rolls
// take seconds to write singly and a moment in packs. A pack is a record of the same store. Its key
// is a list that starts with the lowest and the highest id in it, so the keys alone say which packs
// may hold an id. A record is in one place only: once it changes, it leaves its pack.

import type { IDBPObjectStore } from "idb";
import { inBatches } from "../python/queue";
import { type Database, PACKS_VERSION } from "./database";
import { campaignOf, isText, newId, type Stored } from "./records";

type PackKey = [lowest: string, highest: string, own: string];
type Pack = { id: PackKey; v: 8; packed: Stored[] };
type ObjectStore = IDBPObjectStore<unknown, string[], string, IDBTransactionMode>;

/** Fewer than this are written singly, which every earlier release can read too. */
export const FEWEST_PACKED = 2000;
const PACK_SIZE = 100;

const isPack = (record: Stored | Pack): record is Pack =>
  record.v === 8 && "packed" in record && Array.isArray(record.packed);

/** Anything else in a damaged pack must not keep its records from being read. */
const recordsIn = (held: Stored | Pack) =>
  isPack(held) ? held.packed.filter((record) => isText(record?.id)) : [held];

/** The keys of single records, and then those of packs, with how many to read at once. */
const RANGES: [IDBValidKey, IDBValidKey, number][] = [
  [Number.NEGATIVE_INFINITY, [], 500],
  [[], [[]], 20],
];

/** Hands over every record of a store, in batches so that thousands never freeze the page. */
export async function readEvery(database: Database, store: string, take: (record: Stored) => void) {
  for (let [last, end, atOnce] of RANGES)
    for (let isMore = true; isMore; ) {
      const batch: (Stored | Pack)[] = await database.transact("readonly", (transaction) =>
        transaction.objectStore(store).getAll(IDBKeyRange.bound(last, end, true, true), atOnce),
      );
      for (const record of batch.flatMap(recordsIn)) take(record);
      last = batch.at(-1)?.id ?? end;
      isMore = batch.length === atOnce;
    }
}

/** Some of a store's records as they stand in one transaction, whether they are packed or not. */
export class Found {
  readonly records = new Map<string | PackKey, unknown>();
  private readonly singles = new Set<string | PackKey>();
  private readonly packOf = new Map<string, Pack>();

  private constructor(private readonly store: ObjectStore) {}

  /** Gives at least the records that have these ids. */
  static async in(store: ObjectStore, ids: string[]): Promise<Found> {
    const found = new Found(store);
    // Most of a large import is new, and one list of keys is quicker than asking after each id.
    const isMany = ids.length > PACK_SIZE;
    const keys = await store.getAllKeys(isMany ? null : IDBKeyRange.lowerBound([]));
    const mayBeSingle = new Set(isMany ? keys : ids);
    const mayHold = ([lowest, highest]: PackKey) => ids.some((id) => lowest <= id && id <= highest);
    const packs = (keys.filter(Array.isArray) as PackKey[]).filter(mayHold);
    // A pack that cannot be opened counts as one unreadable record, whose id is its key.
    const singles = ids.filter((id) => mayBeSingle.has(id) || !isText(id));
    await inBatches([...singles, ...packs], {}, (batch) =>
      Promise.all(batch.map(async (key) => found.note(key, await store.get(key)))),
    );
    return found;
  }

  /** Stores each record under its id, or deletes what is there if there is none. */
  async write(changes: Map<string, Stored | undefined>): Promise<void> {
    const writes = new Map<string | PackKey, Stored | Pack | undefined>();
    const loose: Stored[] = [];
    for (const [id, record] of changes) {
      if (this.singles.has(id)) writes.set(id, record);
      else if (record) loose.push(record);
    }
    for (const pack of new Set([...changes.keys()].flatMap((id) => this.packOf.get(id) ?? []))) {
      const packed = recordsIn(pack).filter(({ id }) => !changes.has(id));
      writes.set(pack.id, packed.length ? { ...pack, packed } : undefined);
    }
    const isPacked =
      loose.length >= FEWEST_PACKED && this.store.transaction.db.version >= PACKS_VERSION;
    for (const record of isPacked ? inPacks(loose) : loose) writes.set(record.id, record);
    await inBatches([...writes], {}, (batch) =>
      Promise.all(
        batch.map(async ([key, record]) =>
          record ? this.store.put?.(record) : this.store.delete?.(key),
        ),
      ),
    );
  }

  private note(key: string | PackKey, held?: Stored | Pack): void {
    if (!held) return;
    if (isPack(held)) {
      for (const record of recordsIn(held)) {
        this.records.set(record.id, record);
        this.packOf.set(record.id, held);
      }
    } else {
      this.records.set(key, held);
      this.singles.add(key);
    }
  }
}

/** A pack is one campaign's, so that a full device can drop a campaign without rewriting any. */
function inPacks(records: Stored[]): Pack[] {
  const sorted = [...records].sort((a, b) => (a.id < b.id ? -1 : 1));
  const packs: Pack[] = [];
  for (const campaign of new Set(sorted.map(campaignOf))) {
    const own = sorted.filter((record) => campaignOf(record) === campaign);
    for (let start = 0; start < own.length; start += PACK_SIZE) {
      const packed = own.slice(start, start + PACK_SIZE);
      packs.push({ id: [packed[0]?.id ?? "", packed.at(-1)?.id ?? "", newId()], v: 8, packed });
    }
  }
  return packs;
}
