// Writes export files from the records that have been loaded.

import { type Ask, inBatches } from "../../python/queue";
import type { Watching } from "../../ui/use-work";
import { toJson } from "../json";
import type { Deleted, Fields, Stored } from "../records";
import type { Storage } from "../storage";
import { ROLLS, type Rolls } from "../stores/rolls";
import { FORMAT, iso } from "./format";

/** This many characters is well within what import reads. A longer history takes further files. */
const MOST_ROLLS_TEXT = 100e6;

const oldestFirst = (rolls: Rolls) => [...rolls.newestFirst.value].reverse();

const asDeletion = ({ id, deleted, into }: Deleted<Stored>) => ({ id, at: iso(deleted), into });

export function exportFiles(storage: Storage, mostRollsText = MOST_ROLLS_TEXT): string[] {
  storage.refuseIfCovered();
  // The file gets the oldest version that holds every record, so that older builds can import it.
  let version = 1;
  for (const { here, since, sharesDeletions } of storage.stores)
    for (const { v } of sharesDeletions ? here.entries.value.values() : here.items.value)
      version = Math.max(version, since, v);
  const file: Fields = { format: FORMAT, version };
  for (const { name, here, since, exported, sharesDeletions } of storage.stores) {
    if (since > version) continue;
    file[name] = here.items.value.map(exported);
    if (sharesDeletions && version > 1)
      file[`deleted_${name}`] = here.deleted.value.map(asDeletion);
  }
  return inParts(oldestFirst(storage.rolls).map(ROLLS.exported), mostRollsText).map(
    (rolls) => `${toJson({ ...file, rolls, unreadable: storage.everyUnreadable.value }, 1)}\n`,
  );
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
    const listed = batch.map(({ time, link }) => ({ time: iso(time), link }));
    text += await ask("history_csv", { rolls: listed, header: start === 0 }, watchingBatch);
  });
  return text;
}
