// One store of records, mirrored in memory and kept in step with other tabs.

import { signal } from "@preact/signals";
import { database, reportProblem, type StoreName, write } from "./database";

/** `v` is the record's format version. */
export type Stored = { id: string; v: 1 };

const READ_AT_ONCE = 500;

export class Collection<Item extends Stored> {
  readonly items = signal<ReadonlyMap<string, Item>>(new Map());
  /** Records that this build cannot read. They stay in storage, and go into exports. */
  readonly unreadable = signal<unknown[]>([]);
  readonly loaded = signal(false);
  private loading?: Promise<void>;
  private readonly otherTabs: BroadcastChannel;

  constructor(
    readonly store: StoreName,
    private readonly hasFields: (record: Record<string, unknown>) => boolean,
  ) {
    this.otherTabs = new BroadcastChannel(`highroll-tales ${store}`);
    this.otherTabs.onmessage = ({ data }) => {
      if (this.loading) this.mirror(data.saved.filter(this.isItem), data.removed);
    };
  }

  isItem = (value: unknown): value is Item => {
    const record = Object(value);
    return record.v === 1 && typeof record.id === "string" && this.hasFields(record);
  };

  load(): Promise<void> {
    this.loading ??= this.readAll()
      .catch(reportProblem)
      .then(() => {
        this.loaded.value = true;
      });
    return this.loading;
  }

  save(items: Item[]): Promise<void> {
    return this.change(items, []);
  }

  remove(ids: string[]): Promise<void> {
    return this.change([], ids);
  }

  /** Edits the record as it is in storage now, so that another tab's change to it survives. */
  async edit(id: string, edited: (item: Item) => Item): Promise<void> {
    const shown = this.items.peek().get(id);
    if (!shown) return;
    let result = edited(shown);
    await write(async (transaction) => {
      const store = transaction.objectStore(this.store);
      const current = await store.get(id);
      if (this.isItem(current)) result = edited(current);
      await store.put(result);
    }).catch(reportProblem);
    this.announce([result], []);
  }

  /** Shows, here and in other tabs, a change that was already written. */
  announce(saved: Item[], removed: string[]): void {
    this.mirror(saved, removed);
    this.otherTabs.postMessage({ saved, removed });
  }

  private async change(saved: Item[], removed: string[]): Promise<void> {
    this.announce(saved, removed);
    await write(async (transaction) => {
      const store = transaction.objectStore(this.store);
      await Promise.all([
        ...saved.map((item) => store.put(item)),
        ...removed.map((id) => store.delete(id)),
      ]);
    }).catch(reportProblem);
  }

  private mirror(saved: Item[], removed: string[]): void {
    const items = new Map(this.items.peek());
    for (const item of saved) items.set(item.id, item);
    for (const id of removed) items.delete(id);
    this.items.value = items;
  }

  private async readAll(): Promise<void> {
    const db = await database();
    if (!db) return;
    const records: { id: IDBValidKey }[] = [];
    // In batches, so that ten thousand rolls never freeze the page.
    let batch: typeof records;
    do {
      const last = records.at(-1);
      batch = await db.getAll(
        this.store,
        last && IDBKeyRange.lowerBound(last.id, true),
        READ_AT_ONCE,
      );
      records.push(...batch);
    } while (batch.length === READ_AT_ONCE);
    const shown = this.items.peek();
    this.mirror(
      records.filter(this.isItem).filter(({ id }) => !shown.has(id)),
      [],
    );
    this.unreadable.value = records.filter((record) => !this.isItem(record));
  }
}

export const isText = (value: unknown): value is string => typeof value === "string";
export const isTime = (value: unknown): value is number =>
  typeof value === "number" && !Number.isNaN(new Date(value).getTime());
