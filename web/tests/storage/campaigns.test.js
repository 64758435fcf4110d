import { readFileSync } from "node:fs";
import { openDB } from "idb";
import { describe, expect, test } from "vitest";
import { undoImport } from "../../src/storage/backup/undo-import";
import { changeScene } from "../../src/storage/scene-rolls";
import { byPlace } from "../../src/storage/stores/encounters";
import { namesakesIn } from "../../src/storage/stores/namesakes";
import {
  deleteCampaignsForGood,
  hasChanged,
  startCampaign,
} from "../../src/storage/whole-campaigns";
import { ask, boardOf, device, fileOf, grok, later, record, withGrok } from "../helpers/devices";

const club = (value, game = "high-roll") => [{ name: "Club", game, value }];
const inOrder = ({ items }) => items.value.toSorted(byPlace).map(({ name }) => name);
const names = (list) => list.value.map(({ name }) => name);
const edits = (some) => ({ characters: [], encounters: [], merged: {}, ...some });
const TOM = { id: "tom", name: "Tom", skills: club("3d"), team: "party" };
const GOBLIN = { id: "goblin", name: "Goblin", skills: club("2d"), team: "foes" };
const ROAD = { id: "road", name: "Road", note: "", place: 0, foes: [{ kind: "goblin", count: 4 }] };
const ADVENTURE = edits({ characters: [TOM, GOBLIN], encounters: [ROAD] });
const SCENE = {
  game: { key: "tales", options: {} },
  name: "Ambush",
  cast: [],
  log: [],
  undone: [],
};

async function openNew(tab, name = "North", copied = []) {
  later();
  const id = await startCampaign(tab, name, "high-roll", copied);
  tab.campaigns.switchTo(id);
  return id;
}

describe("scope", () => {
  test("each campaign has its own records, deletions and rules, and shares the other settings", async () => {
    const tab = await withGrok();
    tab.rolls.remember(record("first's"));
    tab.rolls.delete([tab.rolls.items.value[0].id]);
    tab.settings.chooseOption("high-roll", "sixes", "off");
    tab.settings.choose("theme", "dark");
    const north = await openNew(tab);
    tab.settings.choose("game", "tales");
    tab.applyEdits(ADVENTURE);
    const again = await tab.reloaded();
    const seen = ({ characters, encounters, rolls, settings }) => [
      ...[names(characters.byName), inOrder(encounters), rolls.deleted.value.length],
      ...[settings.game.value, settings.savedGame("high-roll").options.sixes, settings.theme.value],
    ];
    expect(seen(again)).toEqual([["Grok"], [], 1, "high-roll", "off", "dark"]);
    expect(again.characters.get("tom")).toBeUndefined();
    again.campaigns.switchTo(north);
    expect(seen(again)).toEqual([["Goblin", "Tom"], ["Road"], 0, "tales", "full", "dark"]);
  });

  test("a scene's command that ends after a switch lands where it began", async () => {
    const tab = await device();
    const north = await openNew(tab);
    const id = tab.scenes.create(SCENE, boardOf(SCENE));
    const stored = { ...SCENE, log: [["hit"]] };
    async function slowly() {
      tab.campaigns.switchTo("first");
      const kept = [{ id: "hit", record: record("r") }];
      return { stored, board: boardOf(stored), kept, dropped: [], health: {} };
    }
    await changeScene(tab, slowly, { id, stored: tab.scenes.get(id), saved: [] }, {});
    expect([tab.scenes.items.value, tab.rolls.items.value]).toEqual([[], []]);
    tab.campaigns.switchTo(north);
    expect([tab.scenes.get(id).log, tab.rolls.get("hit").link]).toEqual([[["hit"]], "r"]);
  });

  test("one shared roll can be kept in two campaigns, once in each", async () => {
    const tab = await device();
    for (const name of ["North", "South", "West"]) {
      for (const _ of [1, 2]) tab.rolls.keepShared(record("r"), "abcde");
      expect(tab.rolls.items.value).toEqual([tab.rolls.find("r", "abcde")]);
      await openNew(tab, name);
    }
  });

  test("a challenge shows in every campaign, and remembers the one in which it was set", async () => {
    const tab = await device();
    const north = await openNew(tab);
    await tab.seals.learn([
      { id: "gm 1", offer: "e", line: "", task: "", player: "", secret: "s" },
    ]);
    tab.campaigns.switchTo("first");
    await tab.seals.learn([{ id: "gm 1", answer: "a", proof: "p" }]);
    expect([tab.seals.items.value.length, tab.seals.campaignOfProof("p")]).toEqual([1, north]);
  });

  test("namesakes are found only within one team of one campaign", async () => {
    const tab = await device();
    tab.characters.create(TOM);
    await openNew(tab);
    for (const team of ["party", "foes"]) tab.characters.create({ ...TOM, team });
    expect(namesakesIn(tab.characters)).toEqual([]);
    tab.characters.create({ name: "tom", skills: [] });
    expect(namesakesIn(tab.characters).map((set) => set.length)).toEqual([2]);
  });

  test("the game is the chosen one, unless all the skills are in the other", async () => {
    const tab = await device();
    tab.settings.choose("game", "tales");
    const games = [[], club("3d"), club("3", "tales")].map((skills) => {
      tab.characters.create({ name: "Tom", skills });
      return tab.campaignJson().game.key;
    });
    expect(games).toEqual(["tales", "high-roll", "tales"]);
  });
});

describe("edits", () => {
  test("the same ones work in two campaigns, and twice in one", async () => {
    const tab = await device();
    tab.applyEdits(ADVENTURE);
    const first = tab.campaignJson();
    await openNew(tab);
    for (const _ of [1, 2])
      tab.applyEdits({ ...ADVENTURE, characters: [{ ...TOM, wounds: 2 }, GOBLIN] });
    const { encounters, characters } = tab.campaignJson();
    expect(characters.map(({ wounds }) => wounds)).toEqual([2, undefined]);
    expect(encounters.map(({ foes }) => foes)).toEqual([[{ kind: characters[1].id, count: 4 }]]);
    tab.campaigns.switchTo("first");
    expect(tab.campaignJson()).toEqual(first);
  });

  test("the way back restores what was changed or merged, and leaves no trace of what was added", async () => {
    const tab = await withGrok();
    tab.applyEdits(edits({ characters: [{ ...GOBLIN, id: "twin" }] }));
    await tab.save();
    const before = tab.file();
    later();
    const characters = [GOBLIN, { id: "grok", name: "Grok", skills: club("9d") }];
    const undo = tab.applyEdits({ characters, encounters: [ROAD], merged: { twin: "goblin" } });
    await tab.save();
    expect([tab.characters.heirOf("twin"), tab.skills()]).toEqual(["goblin", { Club: "9d" }]);
    expect(undo()).toEqual([]);
    expect((await tab.reloaded()).file()).toEqual(before);
  });

  test("the party stays in the order in which it came, on another device too", async () => {
    const [tab, other] = [await device(), await device()];
    const pasted = ["Wren", "Borin"].map((name) => ({ ...TOM, id: name, name }));
    tab.applyEdits(edits({ characters: pasted }));
    tab.characters.create({ ...TOM, name: "Ada" });
    tab.applyEdits(edits({ characters: [{ ...pasted[0], wounds: 1 }] }));
    await other.import(tab.file());
    for (const { characters } of [await tab.reloaded(), other])
      expect(names(characters.party)).toEqual(["Wren", "Borin", "Ada"]);
  });

  test("another device's id for someone is kept, until the way back is taken", async () => {
    const tab = await withGrok();
    const undo = tab.applyEdits(edits({ merged: { theirs: "grok" } }));
    expect((await tab.reloaded()).campaignJson().characters[0].mergedFrom).toEqual(["theirs"]);
    undo();
    expect(tab.campaignJson().characters[0].mergedFrom).toBeUndefined();
  });

  test("the way back spares what was edited since, with the foes that it needs", async () => {
    const tab = await device();
    const undo = tab.applyEdits(ADVENTURE);
    tab.encounters.revise("road", () => ({ note: "Rain" }));
    expect(undo()).toEqual(["Road", "Goblin"]);
    expect(names((await tab.reloaded()).characters.byName)).toEqual(["Goblin"]);
  });

  test("a deleted kind leaves its encounters until it is restored", async () => {
    const tab = await device();
    tab.applyEdits(ADVENTURE);
    tab.characters.delete(["goblin"]);
    expect(tab.campaignJson().encounters[0].foes).toEqual([]);
    tab.characters.restore(["goblin"]);
    expect(tab.campaignJson().encounters).toEqual([ROAD]);
  });

  test("encounters are added at the end, and move as far as an end", async () => {
    const { encounters } = await device();
    const [a, , c] = ["A", "B", "C"].map((name) => encounters.create({ name }));
    encounters.move(a, 1);
    encounters.move(c, -5);
    expect(inOrder(encounters)).toEqual(["C", "B", "A"]);
  });
});

describe("a whole campaign", () => {
  test("starts with copies that have new ids and no wounds", async () => {
    const tab = await device();
    tab.applyEdits(edits({ characters: [{ ...TOM, wounds: 3 }] }));
    await openNew(tab, "North", tab.characters.party.value);
    const [copy] = tab.campaignJson().characters;
    expect(copy).toEqual({ ...TOM, id: expect.not.stringContaining("tom") });
  });

  test("gives Python the party in the order that is on show, an earlier release's too", async () => {
    const tab = await withGrok();
    const party = (...names) => names.map((name) => ({ ...TOM, id: name, name }));
    for (const old of party("Zed", "Guard 10", "Éowyn", "Guard 2"))
      tab.characters.add({ ...old, v: 7, updated: 1 });
    tab.applyEdits(edits({ characters: party("Wren", "Abel", "Zed") }));
    const names = (characters) => characters.map(({ name }) => name);
    const order = ["Éowyn", "Grok", "Guard 2", "Guard 10", "Zed", "Wren", "Abel"];
    expect(names(tab.characters.party.value)).toEqual(order);
    expect(names(tab.campaignJson().characters)).toEqual(order);
  });

  test("can be deleted and restored, even the first, and there is always one", async () => {
    const tab = await withGrok();
    const north = await openNew(tab);
    tab.campaigns.switchTo("first");
    tab.campaigns.delete(["first"]);
    expect([tab.campaigns.open.value, tab.file().characters]).toEqual([north, []]);
    tab.campaigns.restore(["first"]);
    expect(names(tab.characters.byName)).toEqual(["Grok"]);
    tab.campaigns.delete(["first", north]);
    expect(tab.campaigns.list.value).toHaveLength(1);
  });

  test("deleted for good, leaves nothing, and comes back whole from a backup", async () => {
    const tab = await withGrok();
    const north = await openNew(tab);
    tab.applyEdits(ADVENTURE);
    tab.scenes.create(SCENE, boardOf(SCENE));
    tab.rolls.remember(record("r"));
    const backup = tab.file();
    tab.campaigns.delete([north]);
    await deleteCampaignsForGood(tab, [north]);
    const left = (await tab.reloaded()).stores.flatMap(({ here }) => [
      ...here.entries.value.keys(),
    ]);
    expect(left).toEqual(["grok"]);
    await tab.import(backup);
    expect(tab.file()).toEqual(backup);
  });

  test("knows whether it has changed since its backup, which no export tells of", async () => {
    const tab = await withGrok();
    const changed = () => hasChanged(tab.campaigns.current.value, tab);
    expect(changed()).toBe(true);
    tab.campaigns.markBackedUp("first");
    expect([changed(), tab.file().version]).toEqual([false, 1]);
    later();
    tab.characters.delete(["grok"]);
    expect(changed()).toBe(true);
  });

  test("needs no new backup after play alone", async () => {
    const tab = await withGrok();
    const changed = () => hasChanged(tab.campaigns.current.value, tab);
    const ambush = tab.encounters.create({ name: "Ambush" });
    later();
    tab.campaigns.markBackedUp("first");
    later();
    tab.encounters.playAs(ambush, "scene");
    tab.characters.revise("grok", () => ({ wounds: 3, isAway: true }));
    expect([changed(), tab.encounters.get(ambush).scene]).toEqual([false, "scene"]);
    tab.learn("Ride", "2d");
    tab.characters.revise("grok", () => ({ wounds: 0 }));
    expect(changed()).toBe(true);
  });
});

describe("import", () => {
  test.each([{ team: "foes" }, { isAway: true }, { wounds: 3 }])(
    "%o merges alone",
    async (change) => {
      const [ours, theirs] = [await withGrok(), await withGrok()];
      later();
      theirs.characters.revise("grok", () => change);
      ours.rename("Mira");
      expect(theirs.file().version).toBe(7);
      expect((await ours.import(theirs.file())).details).toHaveLength(1);
      expect(ours.characters.get("grok")).toMatchObject({ ...change, name: "Mira", v: 7 });
    },
  );

  test("leaves alone what a link put in another campaign under the same ids", async () => {
    const [laptop, phone] = [await device(), await device()];
    const north = await openNew(laptop);
    for (const each of [laptop, phone]) each.applyEdits(ADVENTURE);
    const before = phone.campaignJson();
    later();
    laptop.characters.delete(["tom"]);
    await phone.import(laptop.file());
    expect(phone.campaignJson()).toEqual(before);
    phone.campaigns.switchTo(north);
    expect(phone.campaignJson().encounters[0].foes).toHaveLength(1);
    await laptop.import(phone.file());
    expect(names(laptop.characters.byName)).toEqual(["Goblin"]);
  });

  test("brings back a deleted campaign only for something new, and names it in the report", async () => {
    const tab = await withGrok();
    const backup = tab.file();
    await openNew(tab);
    tab.campaigns.delete(["first"]);
    await tab.import(backup);
    expect(tab.campaigns.list.value).toHaveLength(1);
    const characters = [{ ...grok({}), id: "new" }, grok({ Club: "6d", Swim: "2d" })];
    const { details } = await tab.import(fileOf({ characters }));
    expect(details).toEqual(["First campaign · Grok: Club 5d → 6d."]);
  });

  test.each([false, true])(
    "Undo keeps a new campaign only if it has been used: %s",
    async (isUsed) => {
      const [theirs, ours] = [await device(), await device()];
      const north = await openNew(theirs);
      theirs.applyEdits(ADVENTURE);
      await ours.import(theirs.file());
      ours.campaigns.switchTo(north);
      ours.campaigns.markBackedUp(north);
      if (isUsed) ours.rolls.remember(record("r"));
      const said = await undoImport(ours, ours.imports.get("last"), ask);
      expect(said.includes("1 campaign stays")).toBe(isUsed);
      expect(ours.campaigns.open.value).toBe(isUsed ? north : "first");
    },
  );
});

test("the frozen samples of version 7 open whole, from a file and from storage", async () => {
  const sample = (name) =>
    JSON.parse(readFileSync(new URL(`../../../tests/samples/${name}-v7.json`, import.meta.url)));
  const byId = (file) =>
    Object.entries(file).map(([name, list]) => [name, Array.isArray(list) ? new Set(list) : list]);
  const imported = await device();
  await imported.import(sample("export"));
  const empty = await device();
  const raw = await openDB("highroll-tales");
  for (const [store, records] of Object.entries(sample("storage")))
    for (const each of records) await raw.put(store, each);
  for (const tab of [imported, await empty.reloaded()])
    expect(byId(tab.file())).toEqual(byId(sample("export")));
});
