import { expect, test } from "vitest";
import { exportFiles } from "../../src/storage/backup/export";
import { timeIn } from "../../src/storage/backup/format";
import { device, fileOf, grok, record, withGrok } from "../helpers/devices";

const roll = (id, link, time = "2026-01-01T00:00:00.000Z") => ({ id, time, link, shared: false });
const linksOn = ({ rolls }) => rolls.items.value.map(({ link }) => link).sort();

test.each([
  "2026-12-25T20:02:00.000Z",
  "2026-12-25 20:02:00.000Z",
  " 2026-12-25t20:02z ",
  "2026-12-25 20:02:00 UTC",
  "2026-12-25 21:02:00,000000+01",
  "2026-12-25T14:32:00-0530",
])("%s is a time", (text) => expect(timeIn(text)).toBe(Date.UTC(2026, 11, 25, 20, 2)));

test.each([
  "01/02/2026",
  "2026-12-25 20:02",
  "2026-13-01T00:00Z",
  "2026-02-30T00:00Z",
  1798228800,
  null,
])("%s is not guessed at", (text) => expect(() => timeIn(text)).toThrow("lacks a time"));

test("all that is readable is restored, and the rest goes round whole, once", async () => {
  const a = await device();
  const bad = [grok({ Club: "5d", Swim: "lots" }), roll("b", "cut"), 7, { id: "font" }];
  const report = await a.import(
    fileOf({ characters: [bad[0]], rolls: [roll("a", "r"), bad[1], bad[2]], settings: [bad[3]] }),
  );
  expect(report.summary).toBe("Added 1 character and 1 roll. Kept 4 records aside as unreadable.");
  expect(report.details).toContain("Roll 2: Damaged.");
  expect(a.skills()).toEqual({ Club: "5d" });
  a.rename("Grok the Bold");
  const b = await device();
  for (const each of [a, b, b]) await each.import(a.file());
  for (const each of [a, b]) {
    const kept = each.file().unreadable.map(({ record }) => record);
    expect(each.characters.items.value.map(({ name }) => name)).toEqual(["Grok the Bold"]);
    expect(kept).toHaveLength(4);
    expect(kept).toEqual(expect.arrayContaining(bad));
  }
});

test("a record that an older build could not read is restored by this one", async () => {
  const a = await withGrok();
  a.learn("Club", "8d");
  const b = await device();
  await b.import(
    fileOf({ unreadable: [{ store: "characters", record: a.characters.get("grok") }] }),
  );
  expect(b.file()).toEqual(a.file());
});

test("different records that share an id are all kept, however often they come", async () => {
  const a = await device();
  await a.import(fileOf({ rolls: [roll("x", "here")] }));
  const file = fileOf({
    rolls: [
      roll("x", "one"),
      roll("x", "two"),
      roll("x", "one"),
      roll("x", "one", "2026-02-02T00:00Z"),
    ],
    characters: [grok({}), { ...grok({}), name: "Mira" }],
  });
  expect((await a.import(file)).summary).toBe("Added 2 characters and 3 rolls.");
  for (const again of [file, a.file()]) await a.import(again);
  expect(linksOn(a)).toEqual(["here", "one", "one", "two"]);
  expect(a.characters.items.value).toHaveLength(2);
});

test("a roll is one roll on every device, and its twin with the same dice is another", async () => {
  const [player, gm] = [await device(), await device()];
  const [mine, twin] = [player.rolls.remember(record("same")), "twin1"];
  for (const mark of [mine, mine, twin]) gm.rolls.keepShared(record("same"), mark);
  expect(linksOn(gm)).toHaveLength(2);
  expect(player.rolls.find("same", mine).shared).toBe(false);
  expect(player.rolls.find("same", twin)).toBeUndefined();
  await player.import(gm.file());
  await gm.import(player.file());
  expect([player, gm].map((each) => linksOn(each).length)).toEqual([2, 2]);
});

test("deleted rolls leave the export, and an older backup says that it left them out", async () => {
  const a = await device();
  const backup = fileOf({ rolls: [roll("a", "r")] });
  await a.import(backup);
  a.rolls.delete(["a"]);
  expect(a.file().rolls).toEqual([]);
  expect((await a.import(backup)).summary).toContain("Left out 1 roll");
  expect(linksOn(a)).toEqual([]);
});

test("a history too long for one file goes on in others", async () => {
  const [a, b] = [await withGrok(), await device()];
  for (let count = 0; count < 30; count++) a.rolls.remember(record(`roll ${count}`));
  const files = exportFiles(a, 1000);
  expect(files.length).toBeGreaterThan(2);
  for (const text of files) await b.import(JSON.parse(text));
  expect(b.file()).toEqual(a.file());
});

test("an export is in the oldest version that holds it", async () => {
  const a = await withGrok();
  expect(a.file().version).toBe(1);
  a.learn("Club", "8d");
  expect(a.file().version).toBe(2);
});

test("rolls that another build worded are reworded once, and keep all else", async () => {
  const a = await device();
  const old = (id) => ({
    ...record(id),
    id,
    v: 1,
    time: 5,
    shared: true,
    verdict: "Mira wins by 0",
  });
  for (const id of ["live", "deleted", "cut"]) a.rolls.add(old(id));
  a.rolls.delete(["deleted"]);
  a.rolls.remember(record("new"));
  const everyRoll = ({ rolls }) => [...rolls.entries.value.values()].map((it) => it.item ?? it);
  const asked = [];
  async function ask(_, { links }) {
    asked.push(links);
    return links.map((it) => (it === "cut" ? { problem: "Damaged." } : record(it)));
  }
  const before = a.file();
  await a.rolls.reword(everyRoll(a), ask, {});
  const again = await a.reloaded();
  await again.rolls.reword(everyRoll(again), ask, {});
  expect(asked).toEqual([["live", "deleted", "cut"], ["cut"]]);
  const verdicts = Object.fromEntries(everyRoll(again).map((it) => [it.link, it.verdict]));
  expect(verdicts).toEqual({ live: "Tie", deleted: "Tie", new: "Tie", cut: "Mira wins by 0" });
  expect(a.file()).toEqual(before);
});
