import { readFileSync } from "node:fs";
import { openDB } from "idb";
import { expect, test, vi } from "vitest";
import { undoImport } from "../../src/storage/backup/undo-import";
import { ask, device, fileOf, record } from "../helpers/devices";

const MANY = 2050;
const rollsOf = (count) =>
  Array.from({ length: count }, (_, at) => {
    return { id: `roll${at}`, time: new Date(at).toISOString(), link: `r${at}` };
  });
const idsOn = ({ rolls }) => rolls.items.value.map(({ id }) => id).sort();
const keptRecords = async () => (await openDB("highroll-tales")).count("rolls");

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
