import { openDB } from "idb";
import { expect, test, vi } from "vitest";
import { device, record, withGrok } from "../helpers/devices";

const failing = (owner, method, name) =>
  vi.spyOn(owner, method).mockImplementation(() => {
    throw new DOMException("", name);
  });
const fillUp = () => failing(IDBObjectStore.prototype, "put", "QuotaExceededError");
const idsOn = ({ rolls }) => rolls.items.value.map(({ id }) => id);

test("what did not fit is saved by itself once there is room", async () => {
  const a = await withGrok();
  const full = fillUp();
  a.rolls.remember(record("r"));
  a.learn("Club", "8d");
  expect(await a.save()).toBe(false);
  expect(a.problem.value).toContain("full");
  full.mockRestore();
  vi.advanceTimersByTime(3000);
  await vi.waitFor(() => expect(a.problem.value).toBeUndefined());
  const again = await device(indexedDB);
  expect([idsOn(again).length, again.skills().Club]).toEqual([1, "8d"]);
});

test("with storage full, clearing and undoing loses no roll", async () => {
  const a = await device();
  a.rolls.remember(record("r"));
  await a.save();
  const ids = idsOn(a);
  fillUp();
  a.rolls.delete(ids);
  await a.save();
  a.rolls.restore(ids);
  expect(await a.save()).toBe(true);
  expect(idsOn(await a.reloaded())).toEqual(ids);
});

test("with storage full, deleting for good still makes room", async () => {
  const a = await device();
  a.rolls.remember(record("old"));
  await a.save();
  const ids = idsOn(a);
  fillUp();
  a.rolls.remember(record("new"));
  a.rolls.delete(ids);
  a.rolls.deleteForGood(ids);
  expect((await a.reloaded()).rolls.entries.value.size).toBe(0);
});

test("a dead handle is replaced at once", async () => {
  const a = await device();
  const transaction = vi.spyOn(IDBDatabase.prototype, "transaction");
  await a.settings.sync();
  a.rolls.remember(record("one"));
  await a.save();
  transaction.mock.contexts[0].close();
  a.rolls.remember(record("two"));
  expect(await a.rolls.sync()).toBe(true);
  expect(idsOn(await a.reloaded())).toHaveLength(2);
});

test("a handle that hangs is replaced", async () => {
  const a = await device();
  const probe = vi.spyOn(IDBObjectStore.prototype, "count");
  probe.mockImplementationOnce(() => new Promise(() => {}));
  a.rolls.remember(record("r"));
  await vi.waitFor(() => expect(probe).toHaveBeenCalled());
  vi.advanceTimersByTime(5000);
  expect(idsOn(await a.reloaded())).toHaveLength(1);
});

/** Moves the clock in small steps, and lets the database work between. */
async function wait(seconds) {
  for (let turn = 0; turn < 20 * seconds; turn++) await vi.advanceTimersByTimeAsync(50);
}

test("a save waits behind another tab's long write, with no warning", async () => {
  const a = await device();
  const { store } = (await openDB("highroll-tales")).transaction("rolls", "readwrite");
  let isWriting = true;
  const writing = (async () => {
    while (isWriting) await store.count();
  })();
  a.rolls.remember(record("r"));
  const saving = a.rolls.sync();
  await wait(20);
  expect([a.hasUnsaved.value, a.problem.value]).toEqual([true, undefined]);
  isWriting = false;
  await writing;
  expect(await saving).toBe(true);
  expect(idsOn(await device(indexedDB))).toHaveLength(1);
});

test("storage that never answers is reported, and tried again", async () => {
  const a = await device();
  const hung = vi.spyOn(IDBObjectStore.prototype, "count").mockReturnValue(new Promise(() => {}));
  a.rolls.remember(record("r"));
  await wait(27);
  expect(a.problem.value).toContain("not answering");
  hung.mockRestore();
  await wait(5);
  expect([a.hasUnsaved.value, a.problem.value]).toEqual([false, undefined]);
});

test("after a failed open, the old is read and the new is saved", async () => {
  const before = await withGrok();
  const blocked = failing(indexedDB, "open", "UnknownError");
  const a = await before.reloaded();
  a.rolls.remember(record("r"));
  expect([await a.save(), a.characters.items.value]).toEqual([false, []]);
  blocked.mockRestore();
  vi.advanceTimersByTime(3000);
  await vi.waitFor(() => expect(a.problem.value).toBeUndefined());
  expect(a.name()).toBe("Grok");
  expect(idsOn(await device(indexedDB))).toHaveLength(1);
});

test("an edit that is saved late does not undo another tab's", async () => {
  const one = await withGrok();
  const two = await one.reloaded();
  const full = fillUp();
  one.learn("Ride", "3d");
  await one.save();
  full.mockRestore();
  two.rename("Grok the Bold");
  await two.save();
  await one.save();
  await two.save();
  for (const tab of [one, two, await one.reloaded()])
    expect([tab.name(), tab.skills().Ride]).toEqual(["Grok the Bold", "3d"]);
});

test("a deletion can be restored after a reload, with the last edit before it", async () => {
  const a = await withGrok();
  a.learn("Club", "8d");
  a.characters.delete(["grok"]);
  const again = await a.reloaded();
  expect(again.characters.items.value).toEqual([]);
  again.characters.restore(["grok"]);
  expect((await again.reloaded()).skills().Club).toBe("8d");
});
