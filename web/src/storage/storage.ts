// All that the app keeps on the device.

import { computed } from "@preact/signals";
import { Characters } from "./characters";
import { Collection, type Step } from "./collection";
import { Database } from "./database";
import { type Edit, isText, keptAside, type Stored, type Unreadable } from "./records";
import { Rolls } from "./rolls";
import { Scenes } from "./scenes";
import { Seals } from "./seals";
import { Settings } from "./settings";

/** The stores that an import writes to. */
export const IMPORTED = [
  "characters",
  "rolls",
  "settings",
  "scenes",
  "seals",
  "unreadable",
] as const;
export type Imported = (typeof IMPORTED)[number];
export type ItemOf<Store extends Imported> = Storage[Store]["items"]["value"][number];
export type Edits = { [Store in Imported]: [id: string, Edit<ItemOf<Store>>][] };
export type Steps = { [Store in Imported]: Step<ItemOf<Store>>[] };

/** What the last import changed, so that it can be undone. */
export type LastImport = Stored & { time: number; steps: Record<Imported, Step<Stored>[]> };

export class Storage {
  private readonly database = new Database();
  readonly characters = new Characters(this.database);
  readonly rolls = new Rolls(this.database);
  readonly settings = new Settings(this.database);
  readonly scenes = new Scenes(this.database);
  readonly seals = new Seals(this.database);
  /** Those from imports, and those moved out of a new record's way. */
  readonly unreadable = new Collection<Stored & Unreadable>(
    this.database,
    "unreadable",
    ({ store }) => isText(store),
  );
  readonly imports = new Collection<LastImport>(this.database, "imports", ({ steps }) =>
    IMPORTED.every((store) => Array.isArray(Object(steps)[store] ?? [])),
  );
  private readonly all = [...IMPORTED.map((store) => this[store]), this.imports];

  /** Why storage is failing, for as long as it is. */
  readonly problem = computed(() => this.all.map(({ problem }) => problem.value).find(Boolean));

  readonly hasUnsaved = computed(() => this.all.some(({ hasUnsaved }) => hasUnsaved.value));

  readonly everyUnreadable = computed((): Unreadable[] => {
    const inPlace = [this.characters, this.rolls, this.settings, this.scenes, this.seals].flatMap(
      ({ store, unreadable }) => unreadable.value.map((record) => keptAside({ store, record })),
    );
    const once = new Map([...inPlace, ...this.unreadable.items.value].map((at) => [at.id, at]));
    return [...once.values()].map(({ store, record }) => ({ store, record }));
  });

  /** Whether all that is stored has been read. */
  async load(): Promise<boolean> {
    return (await Promise.all(this.all.map((each) => each.load()))).every(Boolean);
  }

  /** Whether all that was unsaved is now saved. */
  async save(): Promise<boolean> {
    await Promise.all(this.all.map((each) => each.sync()));
    return !this.hasUnsaved.peek();
  }

  /** Makes every edit and keeps `undoing` of them, or rejects and does nothing. */
  async commit(edits: Edits, undoing: (steps: Steps) => Edit<LastImport>): Promise<Steps> {
    // Each store is given only its own edits, which a loop over them all cannot show in types.
    const collection = (store: Imported) => this[store] as unknown as Collection<Stored>;
    const [steps, noted] = await this.database.transact("readwrite", async (transaction) => {
      const made = {} as Record<Imported, Step<Stored>[]>;
      for (const store of IMPORTED) {
        const own = edits[store] as unknown as [string, Edit<Stored>][];
        made[store] = await collection(store).write(transaction, own);
      }
      return [made, await this.imports.write(transaction, [["last", undoing(made as Steps)]])];
    });
    for (const store of IMPORTED) collection(store).settle(steps[store]);
    this.imports.settle(noted);
    return steps as Steps;
  }
}
