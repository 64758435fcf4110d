// Export files. docs/formats.md gives their format.

import { ask, inBatches, type Watching } from "../engine/ask";
import { characters } from "./characters";
import { newestFirst, rolls } from "./history";
import { settings } from "./settings";

export const FORMAT = "highroll-tales";
export const FORMAT_VERSION = 1;
export const COLLECTIONS = [characters, rolls, settings];

export const loadEverything = async () =>
  (await Promise.all(COLLECTIONS.map((each) => each.load()))).every(Boolean);

const iso = (time: number) => new Date(time).toISOString();
const oldestFirst = () => [...newestFirst.value].reverse();

/** Of what has been loaded. */
export function everythingAsJson(): string {
  const file = {
    format: FORMAT,
    version: FORMAT_VERSION,
    characters: [...characters.items.value.values()].map(({ id, name, skills, updated }) => ({
      id,
      name,
      skills,
      updated: iso(updated),
    })),
    // All else about a roll follows from its link.
    rolls: oldestFirst().map(({ id, time, link, shared }) => ({
      id,
      time: iso(time),
      link,
      shared,
    })),
    settings: [...settings.items.value.values()].map(({ id, value, updated }) => ({
      id,
      value,
      updated: iso(updated),
    })),
    unreadable: COLLECTIONS.flatMap(({ store, unreadable }) =>
      unreadable.value.map((record) => ({ store, record })),
    ),
  };
  return `${JSON.stringify(file, null, 1)}\n`;
}

export async function historyAsCsv(watching: Watching): Promise<string> {
  await rolls.load();
  let text = "";
  const work = async (batch: { time: number; link: string }[], start: number) => {
    const listed = batch.map(({ time, link }) => ({ time: iso(time), link }));
    text += await ask("history_csv", { rolls: listed, header: start === 0 });
  };
  await inBatches(oldestFirst(), work, watching);
  return text;
}
