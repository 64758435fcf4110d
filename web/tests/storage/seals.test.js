// A challenge's record only ever gains. Python's tests cover what a device concludes from it.

import { readFileSync } from "node:fs";
import { openDB } from "idb";
import { expect, test } from "vitest";
import { undoImport } from "../../src/storage/backup/undo-import";
import { device, later } from "../helpers/devices";

const WORDS = { offer: "e", line: "Climb", task: "Climb", player: "" };
const SET = { ...WORDS, id: "gm 1", secret: "s" };
const only = ({ seals }) => seals.known("gm 1") ?? seals.known("player 1");

async function gm() {
  const made = await device();
  await made.seals.learn([SET]);
  return made;
}

test("of two tabs that each take an answer, one does", async () => {
  const one = await gm();
  const two = await one.reloaded();
  await Promise.all([
    one.seals.learn([{ id: SET.id, answer: "a" }]),
    two.seals.learn([{ id: SET.id, answer: "b" }]),
  ]);
  expect([only(one).answer, only(two).answer]).toEqual(["a", "a"]);
});

test("answers are kept in the order seen, even while it is removed", async () => {
  const { seals } = await gm();
  await seals.learn([{ id: SET.id, seen: "a" }]);
  seals.delete([SET.id]);
  await seals.learn([{ id: SET.id, seen: "b", seenLater: ["a", "c"] }]);
  seals.restore([SET.id]);
  expect(seals.get(SET.id)).toMatchObject({ seen: "a", seenLater: ["b", "c"] });
});

test("a draft can be changed until it is sent", async () => {
  const here = await device();
  const write = (answer, isDraft) =>
    here.seals.learn([{ ...WORDS, id: "player 1", answer, isDraft }]);
  await write("a", true);
  await write("b", true);
  await write("b", false);
  await write("c", true);
  expect([only(here).answer, only(here).isDraft]).toEqual(["b", undefined]);
});

test("one that was revealed elsewhere takes no other answer", async () => {
  const here = await gm();
  await here.seals.learn([{ id: SET.id, otherProof: "q" }]);
  await here.seals.learn([{ id: SET.id, answer: "b" }]);
  expect(only(here).answer).toBeUndefined();
});

test.each([true, false])("undoing an import never lets one be revealed twice", async (wasHere) => {
  const first = await gm();
  const unanswered = first.file();
  await first.seals.learn([{ id: SET.id, answer: "a", proof: "q" }]);
  const second = await device();
  if (wasHere) await second.import(unanswered);
  later();
  await second.import(first.file());
  await undoImport(second, second.imports.get("last"));
  await second.import(unanswered);
  await second.seals.learn([{ id: SET.id, answer: "b" }]);
  expect(only(second)).toMatchObject({ answer: "a", proof: "q" });
});

test("an import never changes the answer that was taken here", async () => {
  const [here, there] = [await gm(), await gm()];
  await here.seals.learn([{ id: SET.id, answer: "a" }]);
  later();
  await there.seals.learn([{ id: SET.id, answer: "b" }]);
  await here.import(there.file());
  expect(only(here).answer).toBe("a");
});

test("what was sent stays sent, whichever copy is imported over which", async () => {
  const [first, second] = [await device(), await device()];
  await first.seals.learn([{ ...SET, wasSent: "" }]);
  const files = [first.file()];
  for (const news of [{ wasSent: "e" }, { answer: "a", proof: "q" }, { wasSent: "q" }]) {
    later();
    await first.seals.learn([{ id: SET.id, ...news }]);
    files.push(first.file());
  }
  const sent = [];
  for (const file of [...files, ...files]) {
    for (const each of [first, second]) await each.import(file);
    sent.push(only(second).wasSent);
  }
  expect(sent).toEqual(["", "e", "e", "q", "q", "q", "q", "q"]);
  // Sending a group's link again does not unsend a roll.
  await first.seals.learn([{ id: SET.id, wasSent: "e" }]);
  expect(only(first).wasSent).toBe("q");
});

test("an import brings a later draft, and never an earlier one", async () => {
  const [here, there] = [await device(), await device()];
  const files = [];
  for (const answer of ["a", "b"]) {
    later();
    await here.seals.learn([{ ...WORDS, id: "player 1", answer, isDraft: true }]);
    files.push(here.file());
  }
  for (const file of [...files, files[0]]) await there.import(file);
  expect(only(there)).toMatchObject({ answer: "b", isDraft: true });
});

test("a secret needs a check on each device that it reaches by import, and only there", async () => {
  const [first, second, third] = [await gm(), await device(), await device()];
  await second.import(first.file());
  await second.seals.learn([{ id: SET.id, seen: "a" }]);
  await second.import(first.file());
  expect(only(await second.reloaded()).needsCheck).toBe(true);
  first.seals.delete([SET.id]);
  await first.import(second.file());
  expect(only(first).needsCheck).toBeUndefined();

  await second.seals.learn([{ id: SET.id, needsCheck: false }]);
  for (const each of [second, third]) await each.import(second.file());
  expect([only(second).needsCheck, only(third).needsCheck]).toEqual([undefined, true]);
});

test("the frozen record of an imported secret still needs its check", async () => {
  const path = new URL("../../../tests/samples/storage-v3-imported-secret.json", import.meta.url);
  const [frozen] = JSON.parse(readFileSync(path, "utf8")).seals;
  const here = await device();
  await (await openDB("highroll-tales")).put("seals", frozen);
  const { seals } = await here.reloaded();
  expect(seals.held.value).toEqual([{ ...frozen, needsCheck: true, isRemoved: false }]);
});

test("the frozen export with drafts, groups and later answers goes round whole", async () => {
  const path = new URL("../../../tests/samples/export-v3-challenges.json", import.meta.url);
  const frozen = JSON.parse(readFileSync(path, "utf8"));
  const here = await device();
  await here.import(frozen);
  const byId = ({ seals }) => Object.fromEntries(seals.map((it) => [it.id, it]));
  expect(frozen.seals).toHaveLength(5);
  expect(byId((await here.reloaded()).file())).toEqual(byId(frozen));
});
