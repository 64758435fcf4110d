import { readFileSync } from "node:fs";
import { openDB } from "idb";
import { expect, test, vi } from "vitest";
import { undoImport } from "../../src/storage/backup/undo-import";
import { idsOf } from "../../src/storage/records";
import { deleteCampaignsForGood } from "../../src/storage/whole-campaigns";
import { ask, device, fileOf, record } from "../helpers/devices";

const MANY = 2050;
const rollsOf = (count) =>
  Array.from({ length: count }, (_, at) => {
    return { id: `roll${at}`, time: new Date(at).toISOString(), link: `r${at}` };
  });
const idsOn = ({ rolls }) => rolls.items.value.map(({ id }) => id).sort();

async function onDisk(work, version) {
  const database = await openDB("highroll-tales", version);
  return Promise.resolve(work(database)).finally(() => database.close());
}
const keptRecords = () => onDisk((database) => database.count("rolls"));

async function withMany() {
  const made = await device();
  await made.import(fileOf({ rolls: rollsOf(MANY) }));
  return made;
}

test("only a very large import is packed, and it reads back whole", async () => {
  const a = await withMany();
  expect(await keptRecords()).toBe(21);
  expect((await a.reloaded()).file()).toEqual(a.file());
  expect(idsOn(a)).toHaveLength(MANY);
  await (await device()).import(fileOf({ rolls: rollsOf(150) }));
  expect(await keptRecords()).toBe(150);
});

test("a packed roll is edited and deleted like any other, and other tabs follow", async () => {
  const a = await withMany();
  const b = await device(indexedDB);
  await a.rolls.replace("r7", undefined, record("with damage"));
  a.rolls.delete(["roll8", "roll9"]);
  a.rolls.deleteForGood(["roll9"]);
  await a.save();
  await b.save();
  for (const { rolls } of [b, await a.reloaded()]) {
    expect(rolls.get("roll7").link).toBe("with damage");
    expect(rolls.deleted.value.map(({ id }) => id)).toEqual(["roll8"]);
    expect([rolls.entries.value.has("roll9"), rolls.items.value.length]).toEqual([false, MANY - 2]);
  }
});

test("packed rolls are imported once, and Undo leaves nothing of them", async () => {
  const a = await withMany();
  const again = await a.import(fileOf({ rolls: rollsOf(MANY) }));
  expect(again.summary).toBe("Nothing in the file was new.");
  await undoImport(a, a.imports.get("last"), ask);
  expect([idsOn(a), await keptRecords()]).toEqual([[], 0]);
});

test("packed rolls are cleared and restored without being written singly", async () => {
  const a = await withMany();
  const ids = idsOn(a);
  a.rolls.delete(ids);
  const b = await a.reloaded();
  expect(b.rolls.deleted.value).toHaveLength(MANY);
  b.rolls.restore(ids);
  expect([idsOn(await b.reloaded()), await keptRecords()]).toEqual([ids, 21]);
});

test("if the last pack does not fit, none is kept", async () => {
  const a = await device();
  const put = IDBObjectStore.prototype.put;
  vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (value) {
    if (value.packed?.length === 50) throw new DOMException("", "QuotaExceededError");
    return put.call(this, value);
  });
  await expect(a.import(fileOf({ rolls: rollsOf(MANY) }))).rejects.toThrow("full");
  expect([idsOn(a), await keptRecords()]).toEqual([[], 0]);
});

test("the frozen pack opens", async () => {
  const path = new URL("../../../tests/samples/storage-v8-packs.json", import.meta.url);
  await device();
  const database = await openDB("highroll-tales");
  for (const held of JSON.parse(readFileSync(path)).rolls) await database.put("rolls", held);
  const a = await device(indexedDB);
  expect([idsOn(a), a.everyUnreadable.value]).toEqual([["a", "b", "d"], []]);
  expect(a.rolls.deleted.value.map(({ id }) => id)).toEqual(["c"]);
});

test("earlier releases are kept out once there is a pack, and not before", async () => {
  const a = await device();
  const b = await device(indexedDB);
  const asEarlierRelease = () => onDisk((database) => database.count("rolls"), 7);
  await a.import(fileOf({ rolls: rollsOf(5) }));
  expect(await asEarlierRelease()).toBe(5);
  await a.import(fileOf({ rolls: rollsOf(MANY) }));
  await expect(asEarlierRelease()).rejects.toMatchObject({ name: "VersionError" });
  b.rolls.remember(record("new"));
  expect([await b.save(), idsOn(b).length, b.file().version]).toEqual([true, MANY + 1, 1]);
});

test("a damaged pack costs no other roll, and what cannot be read can be deleted", async () => {
  const a = await withMany();
  await onDisk(async (database) => {
    const [first, second] = await database.getAll("rolls");
    first.packed.splice(0, 2, null, { ...first.packed[1], time: "never" });
    await database.put("rolls", first);
    await database.put("rolls", { ...second, packed: "lost" });
  });
  const b = await a.reloaded();
  expect([idsOn(b).length, b.file().unreadable.length]).toEqual([MANY - 102, 2]);
  await b.deleteUnreadable();
  const c = await b.reloaded();
  expect([idsOn(c), c.everyUnreadable.value]).toEqual([idsOn(b), []]);
});

test("a full device can delete a packed campaign for good", async () => {
  const a = await device();
  const campaigns = [{ id: "second", name: "Second", updated: new Date().toISOString() }];
  const rolls = rollsOf(MANY).map((roll, at) => (at % 2 ? { ...roll, campaign: "second" } : roll));
  await a.import(fileOf({ version: 7, campaigns, rolls }));
  vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
    throw new DOMException("", "QuotaExceededError");
  });
  a.campaigns.delete(["second"]);
  await deleteCampaignsForGood(a, ["second"]);
  expect((await a.reloaded()).rolls.inAllCampaigns.value).toHaveLength(MANY / 2);
});

test.each([1, 2, 3])(
  "whatever two tabs do, storage agrees with a plain map (%i)",
  async (seed) => {
    let state = seed;
    function below(limit) {
      state = (state * 48271) % 2147483647;
      return state % limit;
    }
    const every = rollsOf(MANY + 400);
    const tabs = [await device(), await device(indexedDB)];
    const expected = new Map();
    let lastAdded = [];
    const change = (ids, next) => {
      for (const id of ids.filter((known) => expected.has(known))) {
        const now = next(expected.get(id));
        if (now) expected.set(id, now);
        else expected.delete(id);
      }
    };
    const imports = async (tab) => {
      const rolls = every.slice(below(400)).slice(0, MANY);
      await tab.import(fileOf({ rolls }));
      const added = rolls.map(({ id }) => id).filter((id) => !expected.has(id));
      for (const id of added) expected.set(id, { note: "", isDeleted: false });
      if (added.length) lastAdded = added;
    };
    const undoes = async (tab) => {
      if (tab.imports.get("last")) await undoImport(tab, tab.imports.get("last"), ask);
      change(lastAdded.splice(0), () => undefined);
    };
    const edits = [
      ({ rolls }, ids) => {
        rolls.delete(ids);
        change(ids, (roll) => ({ ...roll, isDeleted: true }));
      },
      ({ rolls }, ids) => {
        rolls.restore(ids);
        change(ids, (roll) => ({ ...roll, isDeleted: false }));
      },
      ({ rolls }, ids) => {
        rolls.deleteForGood(ids);
        change(ids, (roll) => (roll.isDeleted ? undefined : roll));
      },
      ({ rolls }, ids) => {
        const note = `${below(1000)}`;
        rolls.edit(ids, (entry) => (entry?.link ? { ...entry, note } : entry));
        change(ids, (roll) => (roll.isDeleted ? roll : { ...roll, note }));
      },
    ];
    const heldBy = ({ rolls }) =>
      [...rolls.entries.value].map(
        ([id, { item, note }]) => `${id} ${!!item} ${item?.note ?? note}`,
      );

    await imports(tabs[0]);
    for (let step = 0; step < 8; step++) {
      await tabs[1].save();
      if (below(3) === 0) await [imports, undoes][below(2)](tabs[below(2)]);
      // The tabs take alternate rolls of the same packs, and save at the same time.
      const some = every.slice(below(300)).slice(0, [6, 250, every.length][below(3)]);
      const halves = [0, 1].map((half) => some.filter((_, at) => at % 2 === half));
      for (const [at, rolls] of (below(3) ? halves : [some]).entries())
        edits[below(edits.length)](tabs[at], idsOf(rolls));
      await Promise.all(tabs.map((tab) => tab.save()));
      const wanted = [...expected].map(([id, { isDeleted, note }]) => `${id} ${isDeleted} ${note}`);
      for (const tab of [await tabs[0].reloaded(), tabs[0]])
        expect(heldBy(tab).sort()).toEqual(wanted.sort());
    }
  },
  30_000,
);
