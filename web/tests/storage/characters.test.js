import { expect, test } from "vitest";
import { later, withGrok } from "../helpers/devices";

const club = (value) => [{ name: "Club", game: "high-roll", value }];

async function adopting() {
  const { characters } = await withGrok({ Club: "5d" });
  const before = new Map(characters.entries.value);
  const [{ id }] = characters.items.value;
  later();
  const adopted = characters.adopt([
    { id, character: { name: "Grok", skills: club("9d"), health: 7 } },
    { id: "", character: { name: "Bo", skills: club("1d") } },
  ]);
  await characters.sync();
  return { characters, before, ...adopted };
}

test("undoing a cast restores who was changed, and leaves no trace of who was added", async () => {
  const { characters, before, ids, undo } = await adopting();
  expect(ids.map((id) => characters.get(id).skills)).toEqual([club("9d"), club("1d")]);
  expect(undo()).toEqual([]);
  await characters.sync();
  expect(characters.entries.value).toEqual(before);
});

test("undoing a cast keeps whoever has been edited since, and names them", async () => {
  const { characters, ids, undo } = await adopting();
  characters.revise(ids[1], () => ({ health: 3 }));
  expect(undo()).toEqual(["Bo"]);
  await characters.sync();
  expect(ids.map((id) => characters.get(id).health)).toEqual([undefined, 3]);
});
