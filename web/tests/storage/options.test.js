// Older builds refuse a game that names an option they lack.

import { openDB } from "idb";
import { expect, test, vi } from "vitest";
import { openingState } from "../../src/contest/state/contest-state";
import { TabMemory } from "../../src/platform/tab-memory";
import { mechanicOf } from "../../src/python/catalog";
import { undoImport } from "../../src/storage/backup/undo-import";
import { fromJson, toJson } from "../../src/storage/json";
import { device, fileOf, later, scene } from "../helpers/devices";

const RELEASED = { sixes: "full", leftover: "wins", ties: "stand", sides: 6 };
const { options, opening } = mechanicOf("high-roll");
options.push({
  name: "wind",
  tag: "w",
  absent: "calm",
  choices: [{ value: "calm" }, { value: "gale" }],
});
opening.game.options.wind = "calm";

const stored = async (store) => (await openDB("highroll-tales")).getAll(store);

test("a later option is stored and exported only while it changes the game", async () => {
  const a = await device();
  a.scenes.add({ ...scene(opening.game), v: 1, updated: Date.now() });
  for (const wind of ["calm", "gale", "calm"]) {
    later();
    a.settings.chooseOption("high-roll", "wind", wind);
    a.scenes.revise("scene", () => ({ game: a.settings.savedGame("high-roll") }));
    const unsaved = a.file();
    const again = await a.reloaded();
    const saved = { settings: await stored("settings"), scenes: await stored("scenes") };
    const written = wind === "calm" ? RELEASED : { ...RELEASED, wind };
    for (const { settings, scenes } of [unsaved, again.file(), saved])
      expect([settings[0].value.options, scenes[0].game.options]).toEqual([written, written]);
    expect(again.settings.savedGame("high-roll").options.wind).toBe(wind);
  }
});

test("going back to the absent value travels to another device", async () => {
  const [a, b] = [await device(), await device()];
  for (const wind of ["gale", "calm"]) {
    later();
    a.settings.chooseOption("high-roll", "wind", wind);
    await b.import(a.file());
    expect(b.settings.savedGame("high-roll").options.wind).toBe(wind);
  }
});

test("an import that names a later option can be undone", async () => {
  const a = await device();
  await a.import(fileOf({ scenes: [{ ...scene(opening.game), updated: "2025-01-01T00:00Z" }] }));
  expect(await undoImport(a, a.imports.get("last"))).not.toContain("stay");
  expect(a.scenes.items.value).toEqual([]);
});

test("a tab's contest is kept without it, and comes back with it", () => {
  const kept = new Map();
  const localStorage = { getItem: (key) => kept.get(key), setItem: (...it) => kept.set(...it) };
  vi.stubGlobal("window", { localStorage });
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("document", new EventTarget());
  const state = openingState(opening);
  new TabMemory(toJson, fromJson).lasting("play", null).value = state;
  const [text] = kept.values();
  const { setup, summary } = JSON.parse(text);
  expect([setup.game.options, summary.game.options]).toEqual([RELEASED, RELEASED]);
  expect(new TabMemory(toJson, fromJson).lasting("play", null).value).toEqual(state);
});
