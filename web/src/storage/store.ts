// What a store declares, so that it is opened, exported, imported and undone like the others.

import type { ReadonlySignal } from "@preact/signals";
import type { Ask } from "../python/queue";
import type { Watching } from "../ui/use-work";
import type { Collection, RecordChange } from "./collection";
import type { Database } from "./database";
import type { Fields, HasFields, Stored, StoreEntry } from "./records";

/** A record in an export file. One that `isRecovered` was listed as unreadable by the file's writer. */
export type FileRecord = { fields: Fields; isRecovered?: true; setAside(why: string): void };

export type Reading<Opened> = { here: Opened; ask: Ask; watching: Watching };

export type Store<Item extends Stored = Stored, Opened = Collection<Item>> = {
  Collection: new (
    database: Database,
    name: string,
    hasFields: HasFields,
    openCampaign: ReadonlySignal<string>,
  ) => Opened;
  /** What an import's report calls one record. */
  noun: string;
  /** The version of the database, and of export files, that first had this store. */
  since: number;
  /** Whether an export lists deletions, so that other devices make them too. */
  sharesDeletions?: boolean;
  /** Whether Undo needs only the ids of the records that an import adds, as they are never edited. */
  isOnlyAddedTo?: boolean;
  /** Whether a record must stay as an import left it, even when that import is undone. */
  outlastsUndo?(entry: StoreEntry<Item>): boolean;
  hasFields: HasFields;
  exported(item: Item): Fields;
  read?(found: FileRecord[], using: Reading<Opened>): Promise<Item[]>;
  /** What to keep when a file brings `theirs`. It is `ours` itself if nothing is new. */
  merge(theirs: StoreEntry<Item>, ours?: StoreEntry<Item>): StoreEntry<Item>;
  /** Whether a merge changed anything that a player would see. By default, every merge does. */
  isChanged?(old: Item, now: Item): boolean;
  /** The report's lines about one record. */
  describe?(step: RecordChange<Item>): string[];
};

/** What only an import needs. A long one goes in backup/importing.ts, which is out of the shell. */
export type Importing<Item extends Stored = Stored, Opened = Collection<Item>> = Pick<
  Store<Item, Opened>,
  "read" | "isChanged" | "describe"
>;

/** A record that cannot be read is set aside with the error's words, and stops nothing. */
export async function readEach<Item>(
  found: FileRecord[],
  read: (fields: Fields, found: FileRecord) => Item | Promise<Item>,
): Promise<Item[]> {
  const items: Item[] = [];
  for (const each of found) {
    try {
      items.push(await read(each.fields, each));
    } catch (error) {
      each.setAside((error as Error).message);
    }
  }
  return items;
}

/** Different records that share an id get one each, and the same ones at every import. */
export function withOwnIds<Item extends Stored>(
  records: Item[],
  isSame: (a: Item, b: Item) => boolean,
  isTaken = (_id: string, _record: Item) => false,
): Item[] {
  const holders = new Map<string, Item>();
  return records.map((record) => {
    for (let id = record.id, count = 2; ; id = `${record.id} ${count++}`) {
      if (isTaken(id, record) || !isSame(holders.get(id) ?? record, record)) continue;
      holders.set(id, record);
      return id === record.id ? record : { ...record, id };
    }
  });
}
