// All that the app keeps on the device.

import { computed, signal } from "@preact/signals";
import type { CampaignEdits, Merge } from "../python/api";
import { Collection, type RecordChange } from "./collection";
import { Database } from "./database";
import { applyEdits, campaignJson } from "./open-campaign";
import { FEWEST_PACKED } from "./packs";
import {
  type Edit,
  FIRST_CAMPAIGN,
  isText,
  keptAside,
  type Stored,
  type UnreadableRecord,
} from "./records";
import type { Store } from "./store";
import { CAMPAIGNS } from "./stores/campaigns";
import { CHARACTERS } from "./stores/characters";
import { ENCOUNTERS } from "./stores/encounters";
import { ROLLS } from "./stores/rolls";
import { SCENES } from "./stores/scenes";
import { SEALS } from "./stores/seals";
import { SETTINGS } from "./stores/settings";

/** Every store, under its name in the database and in export files, and in their order. */
export const STORES = {
  characters: CHARACTERS,
  rolls: ROLLS,
  settings: SETTINGS,
  scenes: SCENES,
  seals: SEALS,
  campaigns: CAMPAIGNS,
  encounters: ENCOUNTERS,
};

export type Storage = ReturnType<typeof openStorage>;
type Collections = {
  [Name in keyof typeof STORES]: InstanceType<(typeof STORES)[Name]["Collection"]>;
};
export type EditsByStore = Record<string, [id: string, Edit<Stored>][]>;
export type ChangesByStore = Record<string, RecordChange<Stored>[]>;
/** What the last import changed, so that it can be undone. */
export type LastImport = Stored & { time: number; steps: ChangesByStore };

/** `chosenCampaign` holds the id of the campaign that the device has open. */
export function openStorage(table = STORES, chosenCampaign = signal(FIRST_CAMPAIGN)) {
  const declared = Object.entries(table as unknown as Record<string, Store>);
  const version = Math.max(...declared.map(([, { since }]) => since));
  const database = new Database([...Object.keys(table), "unreadable", "imports"], version);
  const open = computed((): string => collections.campaigns.open.value);
  const stores = declared.map(([name, store]) => {
    return { ...store, name, here: new store.Collection(database, name, store.hasFields, open) };
  });
  const byName = Object.fromEntries(stores.map(({ name, here }) => [name, here]));
  const collections = byName as unknown as Collections;
  collections.campaigns.chosen = chosenCampaign;
  /** UnreadableRecord records from imports, and those moved out of a new record's way. */
  const unreadable = new Collection<Stored>(
    database,
    "unreadable",
    ({ store }) => isText(store),
    open,
  );
  const imports = new Collection<LastImport>(
    database,
    "imports",
    ({ steps }) => Object.values(Object(steps)).every(Array.isArray),
    open,
  );
  const imported = [...stores.map(({ here }) => here), unreadable];
  const all = [...imported, imports];
  const hasUnsaved = computed(() => all.some((each) => each.hasUnsaved.value));
  return {
    ...collections,
    stores,
    version,
    unreadable,
    imports,
    hasUnsaved,
    /** Why storage is failing, for as long as it is. */
    problem: computed(() => all.map(({ problem }) => problem.value).find(Boolean)),
    everyUnreadable: computed((): UnreadableRecord[] => {
      const inPlace = stores.flatMap(({ name, here }) =>
        here.unreadable.value.map((record) => keptAside({ store: name, record })),
      );
      const aside = unreadable.items.value as typeof inPlace;
      const once = new Map([...inPlace, ...aside].map((at) => [at.id, at]));
      return [...once.values()].map(({ store, record }) => ({ store, record }));
    }),

    /** The open campaign as Python takes it. Under the cover, only a merge asks `withSecrets`. */
    campaignJson: ({ withSecrets = false } = {}) => campaignJson(collections, withSecrets),

    /**
     * Stores the edits in the campaign that they were made for. Gives a way back, which leaves alone
     * whatever has been edited since, and gives their names. What came by link keeps its `dates`.
     */
    applyEdits: (
      edits: Omit<CampaignEdits, "lines">,
      campaign = open.peek(),
      dates?: Merge["dates"],
    ) => applyEdits(collections, edits, campaign, dates),

    /** Deletes all of `everyUnreadable` for good, or rejects. */
    async deleteUnreadable(): Promise<void> {
      for (const { here } of stores) await here.deleteUnreadable();
      unreadable.edit([...unreadable.entries.peek().keys()], () => undefined);
      await unreadable.sync();
    },

    /** Throws while the cover is on, since a backup holds everything or nothing. */
    refuseIfCovered(): void {
      if (stores.some(({ here }) => here.isSecret.peek()))
        throw new Error("A backup holds what is covered, so lift the cover first.");
    },

    /** Whether all that is stored has been read. */
    load: async () => (await Promise.all(all.map((each) => each.load()))).every(Boolean),

    /** Whether all that was unsaved is now saved. */
    async save(): Promise<boolean> {
      await Promise.all(all.map((each) => each.sync()));
      return !hasUnsaved.peek();
    },

    /** Makes every edit and notes how to undo them, or rejects and does nothing. */
    async commit(
      edits: EditsByStore,
      undoing: (steps: ChangesByStore) => Edit<LastImport>,
    ): Promise<ChangesByStore> {
      if (Object.values(edits).some(({ length }) => length >= FEWEST_PACKED)) database.allowPacks();
      const [steps, noted] = await database.transact("readwrite", async (transaction) => {
        const made: ChangesByStore = {};
        for (const each of imported)
          made[each.store] = await each.write(transaction, edits[each.store] ?? []);
        return [made, await imports.write(transaction, [["last", undoing(made)]])] as const;
      });
      for (const each of imported) each.settle(steps[each.store] ?? []);
      imports.settle(noted);
      return steps;
    },
  };
}
