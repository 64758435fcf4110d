// One store of records, mirrored in memory and kept in step with other tabs.
//
// A change is an edit, shown at once and held until it is saved. Saving runs it on the record as
// it is stored by then, so it never undoes another tab's work, however late it comes.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { unlessBlocked } from "../platform/unless-blocked";
import { causeOf, type Database, type Transaction } from "./database";
import { toJson } from "./json";
import { Found, readEvery } from "./packs";
import {
  anyItem,
  campaignOf,
  type Deleted,
  deleting,
  type Edit,
  type HasFields,
  idsOf,
  inCampaign,
  isDeleted,
  isEntry,
  keptAside,
  liveItem,
  type Stored,
  type StoreEntry,
} from "./records";

/** What became of one record. */
export type RecordChange<Item> = {
  id: string;
  before?: StoreEntry<Item>;
  after?: StoreEntry<Item>;
};

const RETRY_MS = 3000;

const inTurn =
  <Item>(edits: Edit<Item>[]): Edit<Item> =>
  (now) =>
    edits.reduce((entry, edit) => edit(entry), now);

export class Collection<Item extends Stored & { updated?: number }> {
  /** What is stored in every campaign, with the unsaved edits on top. It is not for views. */
  readonly entries = signal<ReadonlyMap<string, StoreEntry<Item>>>(new Map());
  /** While the cover is on, `items`, `deleted` and `get` leave out the records that this picks. */
  readonly isSecret = signal<((item: Item) => boolean) | undefined>(undefined);
  readonly inAllCampaigns = computed(() =>
    [...this.entries.value.values()].flatMap((entry) => liveItem(entry) ?? []),
  );
  /** The same, with those that can be restored. */
  readonly withDeleted = computed(() =>
    [...this.entries.value.values()].flatMap((entry) => anyItem(entry) ?? []),
  );
  readonly withSecrets = computed(() => this.inAllCampaigns.value.filter((at) => this.isOpen(at)));
  readonly items = computed(() => this.withSecrets.value.filter((item) => this.isShown(item)));
  readonly deleted = computed(() =>
    [...this.entries.value.values()]
      .filter(isDeleted)
      .filter((entry) => this.isOpen(entry) && this.isShown(entry.item) && this.isMissed(entry)),
  );
  /** Records that this build cannot read. They stay in storage, and go into exports. */
  readonly unreadable = signal<unknown[]>([]);
  /** Whether each record is one campaign's alone. The others are the device's. */
  readonly isScoped: boolean = false;
  readonly loaded = signal(false);
  readonly hasUnsaved = signal(false);
  /** Why storage is failing, for as long as it is. */
  readonly problem = signal("");

  private readonly stored = new Map<string, unknown>();
  private readonly unsaved = new Map<string, Edit<Item>[]>();
  private readonly stale = new Set<string>();
  private readonly otherTabs?: BroadcastChannel;
  private wantsAll = false;
  private hasAll = false;
  private syncing = Promise.resolve(true);
  private retry?: ReturnType<typeof setTimeout>;

  constructor(
    readonly database: Database,
    readonly store: string,
    private readonly hasFields: HasFields,
    protected readonly openCampaign: ReadonlySignal<string>,
  ) {
    this.otherTabs = unlessBlocked(() => new BroadcastChannel(`highroll-tales changed ${store}`));
    if (!this.otherTabs) return;
    this.otherTabs.onmessage = ({ data: ids }) => {
      if (!this.wantsAll) return;
      for (const id of ids) this.stale.add(id);
      void this.sync();
    };
  }

  get(id: string): Item | undefined {
    const item = liveItem(this.entries.value.get(id));
    return item && this.isOpen(item) && this.isShown(item) ? item : undefined;
  }

  /** Reads the store, and gives whether all of it could be read. */
  async load(): Promise<boolean> {
    this.wantsAll = true;
    await this.sync();
    this.loaded.value = true;
    return this.hasAll;
  }

  /** Where the same id is here already, that record stays. Work that took time names its campaign. */
  add(item: Item, campaign = this.openCampaign.peek()): void {
    const added = this.isScoped ? inCampaign(campaign, item) : item;
    this.edit([item.id], (now) => liveItem(now) ?? added);
  }

  edit(ids: string[], edit: Edit<Item>): void {
    for (const id of ids) this.unsaved.set(id, [...(this.unsaved.get(id) ?? []), edit]);
    this.show(ids);
    void this.sync();
  }

  /** The records can be restored until they are deleted for good. */
  delete(ids: string[]): void {
    this.edit(ids, deleting(Date.now()));
  }

  /** Whether a deletion is one to offer back. */
  protected isMissed(_entry: Deleted<Item>): boolean {
    return true;
  }

  restore(ids: string[]): void {
    this.edit(ids, (entry) => (isDeleted(entry) && entry.item) || entry);
  }

  deleteForGood(ids: string[]): void {
    this.edit(ids, (entry) => (isDeleted(entry) ? undefined : entry));
  }

  /** Rejects if storage fails. One that another tab has since made readable stays. */
  async deleteUnreadable(): Promise<void> {
    const ids: string[] = this.unreadable.peek().map((record) => Object(record).id);
    if (ids.length === 0) return;
    await this.database.transact("readwrite", async (transaction) => {
      const found = await Found.in(transaction.objectStore(this.store), ids);
      const still = ids.filter((id) => !this.read(found.records.get(id)));
      await found.write(new Map(still.map((id) => [id, undefined])));
    });
    for (const id of ids) this.stale.add(id);
    this.otherTabs?.postMessage(ids);
    await this.sync();
  }

  /** Saves what is unsaved and reads what is unread. If that fails, it tries again by itself. */
  sync(): Promise<boolean> {
    this.syncing = this.syncing.then(async () => {
      const failures: unknown[] = [];
      for (const step of [this.readAll, this.readStale, this.saveAll])
        await step.call(this).catch((error) => failures.push(error));
      this.problem.value = failures.length ? causeOf(failures[0]) : "";
      clearTimeout(this.retry);
      if (failures.length) this.retry = setTimeout(() => this.sync(), RETRY_MS);
      return failures.length === 0;
    });
    return this.syncing;
  }

  /** Runs edits inside a transaction. Once that is committed, pass the steps to `settle`. */
  async write(
    transaction: Transaction,
    edits: [id: string, Edit<Item>][],
  ): Promise<RecordChange<Item>[]> {
    if (edits.length === 0) return [];
    const found = await Found.in(
      transaction.objectStore(this.store),
      edits.map(([id]) => id),
    );
    const steps: RecordChange<Item>[] = [];
    const changes = new Map<string, Stored | undefined>();
    for (const [id, edit] of edits) {
      const record = found.records.get(id);
      const before = this.read(record);
      const edited = edit(before);
      const after = edited && edited !== before ? JSON.parse(toJson(edited)) : edited;
      steps.push({ id, before, after });
      if (after === before) continue;
      changes.set(id, after);
      if (record && !before)
        await transaction.objectStore("unreadable").put(keptAside({ store: this.store, record }));
    }
    await found.write(changes);
    return steps;
  }

  /** Shows what was written, here and in other tabs. */
  settle(steps: RecordChange<Item>[]): void {
    const ids = idsOf(steps);
    for (const { id, before, after } of steps) if (before || after) this.stored.set(id, after);
    this.show(ids);
    this.otherTabs?.postMessage(ids);
  }

  protected isOpen(record: Stored): boolean {
    return !this.isScoped || campaignOf(record) === this.openCampaign.value;
  }

  private isShown(item?: Item): boolean {
    return !(item && this.isSecret.value?.(item));
  }

  private read(record: unknown): StoreEntry<Item> | undefined {
    return isEntry(record, this.hasFields) ? (record as StoreEntry<Item>) : undefined;
  }

  private show(ids: string[]): void {
    const entries = new Map(this.entries.peek());
    const changed = new Set(ids);
    const unreadable = this.unreadable.peek().filter((record) => !changed.has(Object(record).id));
    for (const id of ids) {
      const record = this.stored.get(id);
      const stored = this.read(record);
      if (record && !stored) unreadable.push(record);
      const entry = inTurn(this.unsaved.get(id) ?? [])(stored);
      if (entry) entries.set(id, entry);
      else entries.delete(id);
    }
    this.entries.value = entries;
    this.unreadable.value = unreadable;
    this.hasUnsaved.value = this.unsaved.size > 0;
  }

  private async saveAll(): Promise<void> {
    const [ids, shown] = [[...this.unsaved.keys()], this.entries.peek()];
    // Removals go first and alone: a full device still allows them, and they make room.
    await this.save(ids.filter((id) => !shown.has(id)));
    await this.save(ids.filter((id) => shown.has(id)));
  }

  private async save(ids: string[]): Promise<void> {
    if (ids.length === 0) return;
    const taken = ids.map((id) => [id, this.unsaved.get(id) ?? []] as const);
    const edits = taken.map(([id, some]): [string, Edit<Item>] => [id, inTurn(some)]);
    const steps = await this.database.transact("readwrite", (transaction) =>
      this.write(transaction, edits),
    );
    for (const [id, edits] of taken) {
      const since = this.unsaved.get(id)?.slice(edits.length) ?? [];
      if (since.length) this.unsaved.set(id, since);
      else this.unsaved.delete(id);
    }
    this.settle(steps);
  }

  private async readAll(): Promise<void> {
    if (!this.wantsAll || this.hasAll) return;
    await readEvery(this.database, this.store, (record) => this.stored.set(record.id, record));
    this.hasAll = true;
    this.show([...this.stored.keys()]);
  }

  private async readStale(): Promise<void> {
    const ids = [...this.stale];
    if (ids.length === 0) return;
    this.stale.clear();
    const found = await this.database
      .transact("readonly", (transaction) => Found.in(transaction.objectStore(this.store), ids))
      .catch((error) => {
        for (const id of ids) this.stale.add(id);
        throw error;
      });
    for (const id of ids) this.stored.set(id, found.records.get(id));
    this.show(ids);
  }
}
