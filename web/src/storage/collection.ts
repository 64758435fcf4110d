// One store of records, mirrored in memory and kept in step with other tabs.

import { signal } from "@preact/signals";
import { database, reportProblem, type StoreName, type Transaction, write } from "./database";

/** `v` is the record's format version. */
export type Stored = { id: string; v: 1 };

const READ_AT_ONCE = 500;

export class Collection<Item extends Stored> {
  readonly items = signal<ReadonlyMap<string, Item>>(new Map());
  /** Records that this build cannot read. They stay in storage, and go into exports. */
  readonly unreadable = signal<unknown[]>([]);
  readonly loaded = signal(false);
  /** The ids of records that are in memory only. */
  readonly unsaved = new Set<string>();
  private loading?: Promise<boolean>;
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

  /** Whether all that is stored was read. If not, the next call tries again. */
  load(): Promise<boolean> {
    this.loading ??= this.readAll()
      .catch((error) => void reportProblem(error))
      .then((isWhole) => {
        this.loaded.value = true;
        if (!isWhole) this.loading = undefined;
        return Boolean(isWhole);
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
    this.mirror([result], []);
    await this.keep([id], async (transaction) => {
      const current = await transaction.objectStore(this.store).get(id);
      if (this.unsaved.has(id)) await this.put(transaction, result);
      else if (this.isItem(current)) {
        result = edited(current);
        await this.put(transaction, result);
      }
    });
    if (this.items.peek().has(id)) this.announce([result], []);
  }

  /** Never over an unreadable record, which moves aside. */
  put(transaction: Transaction, item: Item): Promise<unknown> {
    const store = transaction.objectStore(this.store);
    const record = this.unreadable.peek().find((each) => Object(each).id === item.id);
    const moved = record ? store.put({ id: `unreadable ${item.id}`, record }) : undefined;
    return Promise.all([moved, store.put(item)]);
  }

  /** Shows a change here and in other tabs, without writing it. */
  announce(saved: Item[], removed: string[]): void {
    this.mirror(saved, removed);
    this.otherTabs.postMessage({ saved, removed });
  }

  private async change(saved: Item[], removed: string[]): Promise<void> {
    this.announce(saved, removed);
    await this.keep(
      saved.map(({ id }) => id),
      async (transaction) => {
        await Promise.all([
          ...saved.map((item) => this.put(transaction, item)),
          ...removed.map((id) => transaction.objectStore(this.store).delete(id)),
        ]);
      },
    );
  }

  private async keep(ids: string[], work: (transaction: Transaction) => Promise<void>) {
    const isKept = await write(work).catch(reportProblem);
    for (const id of ids) this.unsaved[isKept ? "delete" : "add"](id);
  }

  private mirror(saved: Item[], removed: string[]): void {
    const items = new Map(this.items.peek());
    for (const item of saved) items.set(item.id, item);
    for (const id of removed) items.delete(id);
    this.items.value = items;
  }

  private async readAll(): Promise<boolean> {
    const db = await database();
    if (!db) return false;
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
    return true;
  }
}

export const isText = (value: unknown): value is string => typeof value === "string";
export const isTime = (value: unknown): value is number =>
  typeof value === "number" && !Number.isNaN(new Date(value).getTime());
