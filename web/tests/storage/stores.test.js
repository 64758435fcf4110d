// What must hold of every store. A store that is added to the table needs a sample here.

import { openDB } from "idb";
import { describe, expect, test } from "vitest";
import { undoImport, undoPreview } from "../../src/storage/backup/undo-import";
import { Documents, keptWhole } from "../../src/storage/documents";
import { STORES } from "../../src/storage/storage";
import { ask, device, fileOf, grok, scene } from "../helpers/devices";

const updated = "2025-01-01T00:00:00.000Z";
const toys = {
  ...{ Collection: Documents, noun: "toy", since: 9 },
  ...keptWhole(({ colour }) => typeof colour === "string"),
  outlastsUndo: (entry) => (entry.item ?? entry).colour === "gold",
};
const TABLE = { ...STORES, toys };
const SAMPLES = {
  characters: grok({ Club: "5d" }, updated),
  rolls: { id: "roll", time: updated, link: "r", shared: false },
  settings: { id: "theme", value: "dark", updated },
  scenes: { ...scene({ key: "tales", options: {} }), updated },
  seals: { id: "gm 1", offer: "e", line: "", task: "", player: "", updated },
  campaigns: { id: "north", name: "The north", updated },
  encounters: { id: "road", name: "Road", note: "", place: 0, foes: [], updated },
  toys: { id: "top", colour: "red", updated },
};
const open = (disk) => device(disk, TABLE);

/** A disk as the releases with version 3 of the database left it. */
async function releasedDisk() {
  const names = ["rolls", "characters", "settings", "scenes", "seals", "unreadable", "imports"];
  const upgrade = (made) => names.map((name) => made.createObjectStore(name, { keyPath: "id" }));
  (await openDB("highroll-tales", 3, { upgrade })).close();
  return indexedDB;
}

describe.each(Object.entries(TABLE))("%s", (name, { noun, since, sharesDeletions }) => {
  const sample = SAMPLES[name];
  const file = fileOf({ version: since, [name]: [sample] });

  test("are imported once, reported, stored, and exported as they came", async () => {
    const a = await open(await releasedDisk());
    expect((await a.import(file)).summary).toBe(`Added 1 ${noun}.`);
    expect((await a.import(file)).summary).toBe("Nothing in the file was new.");
    const exported = (await a.reloaded()).file();
    expect([exported.version, exported[name]]).toEqual([since, [sample]]);
  });

  test("reach another tab, which can undo their import", async () => {
    const one = await open();
    const two = await one.reloaded();
    const empty = one.file();
    await one.import(file);
    await two.save();
    expect(two.file()[name]).toEqual([sample]);
    const last = two.imports.get("last");
    expect(await undoPreview(two, last, ask)).toContain(`takes back what it did to 1 ${noun}.`);
    expect(await undoImport(two, last, ask)).toBe(
      `The import is undone. Took back what it did to 1 ${noun}.`,
    );
    await one.save();
    expect(one.file()).toEqual(empty);
  });

  test("are named and kept when they cannot be read", async () => {
    const a = await open();
    const { details } = await a.import(fileOf({ [name]: [{ id: "bad" }] }));
    expect(details).toEqual([expect.stringMatching(new RegExp(`^${noun} 1: `, "i"))]);
    expect(a.file().unreadable).toEqual([{ store: name, record: { id: "bad" } }]);
  });

  test("that cannot be read are deleted in every tab, wherever they lie, and no others", async () => {
    const disk = await releasedDisk();
    const a = await open(disk);
    await a.import(file);
    const whole = a.file();
    await a.import(fileOf({ [name]: [{ id: "aside" }] }));
    const raw = await openDB("highroll-tales");
    for (const id of ["in place", 7]) await raw.put(name, { id });
    const [one, two] = [await open(disk), await open(disk)];
    expect(two.everyUnreadable.value).toHaveLength(3);
    await one.deleteUnreadable();
    await two.save();
    for (const tab of [one, two, await open(disk)]) expect(tab.file()).toEqual(whole);
  });

  test("are recovered from a build that could not read them", async () => {
    const [a, b] = [await open(), await open()];
    await a.import(file);
    await b.import(fileOf({ unreadable: [{ store: name, record: a[name].get(sample.id) }] }));
    expect(b.file()).toEqual(a.file());
  });

  test("are deleted on other devices only if their store says so", async () => {
    const [a, b] = [await open(), await open()];
    for (const each of [a, b]) await each.import(file);
    a[name].delete([sample.id]);
    await b.import(a.file());
    expect(b[name].items.value).toHaveLength(sharesDeletions ? 0 : 1);
  });
});

test("undo leaves what outlasts it as it now stands, and says so before and after", async () => {
  const a = await open();
  const toy = (id, colour, when = updated) => ({ id, colour, updated: when });
  await a.import(fileOf({ toys: [toy("changed", "red")] }));
  const brought = [toy("came so", "gold"), toy("became so", "red"), toy("removed", "gold")];
  const changed = toy("changed", "gold", "2025-06-01T00:00Z");
  await a.import(fileOf({ toys: [...brought, changed, toy("plain", "red")] }));
  a.toys.revise("became so", () => ({ colour: "gold" }));
  a.toys.delete(["removed"]);
  const said = "to 1 toy. 4 toys stay, since they have had their answers.";
  const last = a.imports.get("last");
  expect((await undoPreview(a, last, ask)).replace(/To have.*file\. /, "")).toContain(said);
  expect(await undoImport(a, last, ask)).toContain(said);
  const { toys: left } = await a.reloaded();
  expect(left.items.value.map(({ colour }) => colour)).toEqual(["gold", "gold", "gold"]);
  expect(left.deleted.value).toHaveLength(1);
});

test("a file with a later store is refused by a build without it", async () => {
  const a = await open();
  await a.import(fileOf({ toys: [SAMPLES.toys] }));
  await expect((await device()).import(a.file())).rejects.toThrow("newer version");
});

test("each version of a file has its own lists, in their order", async () => {
  const a = await device();
  const lists = () => Object.keys(a.file()).slice(2).join(" ");
  await a.import(fileOf({ characters: [SAMPLES.characters] }));
  expect(lists()).toBe("characters rolls settings unreadable");
  a.rename("Mira");
  expect(lists()).toBe("characters deleted_characters rolls settings unreadable");
  await a.import(fileOf({ seals: [SAMPLES.seals] }));
  expect(lists()).toBe("characters deleted_characters rolls settings scenes seals unreadable");
});
