// Writes export files, of what has been loaded.

import { type Ask, inBatches } from "../../engine/queue";
import type { Watching } from "../../ui/use-work";
import { type Character, needsVersion3 } from "../characters";
import type { Dated } from "../documents";
import type { Mergeable } from "../merge";
import type { KeptRoll, Rolls } from "../rolls";
import type { Setting } from "../settings";
import type { Storage } from "../storage";
import { FORMAT, iso } from "./format";

/** In characters. Well within what import reads, so a longer history goes on in further files. */
const MOST_ROLLS_TEXT = 100e6;

const datesOf = ({ updated, changes }: Mergeable) => ({
  updated: iso(updated),
  changes:
    changes &&
    Object.fromEntries(
      Object.entries(changes).map(([name, { at, was }]) => [name, { at: iso(at), was }]),
    ),
});

const whole = ({ v: _, updated, ...rest }: Dated) => ({ ...rest, updated: iso(updated) });

export const exported = {
  characters: (it: Character) => ({
    id: it.id,
    name: it.name,
    skills: it.skills,
    health: it.health,
    ...datesOf(it),
  }),
  // All else about a roll follows from its link.
  rolls: ({ id, time, link, shared }: KeptRoll) => ({ id, time: iso(time), link, shared }),
  settings: (it: Setting) => ({ id: it.id, value: it.value, ...datesOf(it) }),
  scenes: whole,
  seals: whole,
};

const oldestFirst = (rolls: Rolls) => [...rolls.newestFirst.value].reverse().map(exported.rolls);

export function exportFiles(storage: Storage, mostRollsText = MOST_ROLLS_TEXT): string[] {
  const characters = storage.characters.items.value.map(exported.characters);
  const settings = storage.settings.items.value.map(exported.settings);
  const deleted = storage.characters.deleted.value.map((it) => ({
    id: it.id,
    at: iso(it.deleted),
  }));
  const needsVersion2 = deleted.length > 0 || [...characters, ...settings].some((it) => it.changes);
  const scenes = storage.scenes.items.value.map(exported.scenes);
  const seals = storage.seals.items.value.map(exported.seals);
  const isVersion3 =
    scenes.length + seals.length > 0 || storage.characters.items.value.some(needsVersion3);
  const version = isVersion3 ? 3 : needsVersion2 ? 2 : 1;
  return inParts(oldestFirst(storage.rolls), mostRollsText).map((rolls) => {
    const file = {
      format: FORMAT,
      version,
      characters,
      deleted_characters: version > 1 ? deleted : undefined,
      rolls,
      settings,
      scenes: isVersion3 ? scenes : undefined,
      seals: isVersion3 ? seals : undefined,
      unreadable: storage.everyUnreadable.value,
    };
    return `${JSON.stringify(file, null, 1)}\n`;
  });
}

function inParts<Item>(items: Item[], longest: number): Item[][] {
  const parts: Item[][] = [[]];
  let length = 0;
  for (const item of items) {
    if (length > longest) {
      parts.push([]);
      length = 0;
    }
    parts.at(-1)?.push(item);
    length += JSON.stringify(item).length;
  }
  return parts;
}

export async function historyAsCsv(rolls: Rolls, ask: Ask, watching: Watching): Promise<string> {
  let text = "";
  await inBatches(oldestFirst(rolls), watching, async (batch, watchingBatch, start) => {
    const listed = batch.map(({ time, link }) => ({ time, link }));
    text += await ask("history_csv", { rolls: listed, header: start === 0 }, watchingBatch);
  });
  return text;
}
