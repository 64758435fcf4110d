// Merges an export file into what is here, in one transaction that can be undone.

import type { Ask } from "../../engine/queue";
import type { Watching } from "../../ui/use-work";
import { mergedCharacter } from "../characters";
import type { Step } from "../collection";
import { causeOf } from "../database";
import { laterOf } from "../documents";
import { type Edit, type Entry, isDeleted, keptAside, liveItem, type Stored } from "../records";
import { type KeptRoll, markOf, type Rolls, withMark } from "../rolls";
import { mergedSeal } from "../seals";
import { mergedSetting } from "../settings";
import { type Edits, IMPORTED, type LastImport, type Steps, type Storage } from "../storage";
import { type Backup, readBackup } from "./read-file";
import { type Report, reportOf } from "./report";

const refused = (error: unknown) => Promise.reject(new Error(causeOf(error)));

export async function importFile(
  file: Blob,
  storage: Storage,
  ask: Ask,
  watching: Watching,
): Promise<Report> {
  await storage.load();
  const backup = await readBackup(file, ask, (id) => storage.rolls.get(id), watching);
  const steps = await storage.commit(editsFor(backup, storage.rolls), undoing).catch(refused);
  return reportOf(steps, backup);
}

function editsFor(backup: Backup, here: Rolls): Edits {
  const { characters, recoveredCharacters, rolls, settings, unreadable } = backup;
  const distinct = apart(characters, (a, b) => isDeleted(a) || isDeleted(b) || a.name === b.name);
  return {
    characters: merging([...distinct, ...recoveredCharacters], mergedCharacter),
    rolls: merging(placed(rolls, here), (theirs, ours) => ours ?? theirs),
    settings: merging(settings, (theirs, ours) => mergedSetting(theirs, liveItem(ours))),
    scenes: merging(backup.scenes, laterOf),
    seals: merging(backup.seals, mergedSeal),
    unreadable: merging(unreadable.map(keptAside), (theirs, ours) => ours ?? theirs),
  };
}

/** One edit for each id, which merges in every record that has it. */
function merging<Theirs extends Stored, Item>(
  records: Theirs[],
  merge: (theirs: Theirs, ours?: Entry<Item>) => Entry<Item>,
): [string, Edit<Item>][] {
  const edits = new Map<string, Edit<Item>>();
  for (const record of records) {
    const earlier = edits.get(record.id);
    edits.set(record.id, (ours) => merge(record, earlier ? earlier(ours) : ours));
  }
  return [...edits];
}

/** Different records that share an id get one each, and the same ones at every import. */
function apart<Item extends Stored>(
  records: Item[],
  isSame: (a: Item, b: Item) => boolean,
  isTaken = (_id: string, _record: Item) => false,
): Item[] {
  const holders = new Map<string, Item>();
  return records.map((record) => {
    for (let id = record.id, count = 2; ; id = `${record.id} ${count++}`) {
      if (isTaken(id, record) || !isSame(holders.get(id) ?? record, record)) continue;
      holders.set(id, record);
      return { ...record, id };
    }
  });
}

/** Each roll under the id that it has here, or else one that is free. */
function placed(rolls: KeptRoll[], here: Rolls): KeptRoll[] {
  const rollAt = (id: string) => {
    const entry = here.entries.peek().get(id);
    return isDeleted(entry) ? entry.item : entry;
  };
  // A roll has one id where it was made and another where it was kept, but the same mark.
  const nameOf = ({ id, link }: KeptRoll, shared: boolean) =>
    `${shared} ${withMark(link, markOf(id) ?? id)}`;
  const ids = new Map(here.items.peek().map((roll) => [nameOf(roll, roll.shared), roll.id]));
  return apart(
    rolls,
    (a, b) => a.link === b.link && a.time === b.time,
    (id, { link }) => (rollAt(id)?.link ?? link) !== link,
  ).map((roll) => ({ ...roll, id: ids.get(nameOf(roll, !roll.shared)) ?? roll.id }));
}

/** An import that changes nothing leaves the one before it to be undone. */
function undoing(made: Steps): Edit<LastImport> {
  const changed = <Item>(steps: Step<Item>[]) => steps.filter((it) => it.before !== it.after);
  const steps = {
    characters: changed(made.characters),
    settings: changed(made.settings),
    scenes: changed(made.scenes),
    seals: changed(made.seals),
    // These are only ever added, and never edited, so their ids are enough.
    rolls: changed(made.rolls).map(({ id }) => ({ id })),
    unreadable: changed(made.unreadable).map(({ id }) => ({ id })),
  };
  const isEmpty = IMPORTED.every((store) => steps[store].length === 0);
  return (last) => (isEmpty ? last : { id: "last", v: 1, time: Date.now(), steps });
}

/** Gives how many records were left as they are, because they have been edited since. */
export async function undoImport(storage: Storage, { steps }: LastImport): Promise<number> {
  const edited = new Set<Step<Stored>>();
  const undo = (step: Step<Stored>) => (now?: Entry<Stored>) => {
    if (!step.after || JSON.stringify(now) === JSON.stringify(step.after)) return step.before;
    edited.add(step);
    return now;
  };
  const edits = IMPORTED.map((store) => [
    store,
    (steps[store] ?? []).map((it) => [it.id, undo(it)]),
  ]);
  await storage.save();
  await storage.commit(Object.fromEntries(edits), () => () => undefined).catch(refused);
  return edited.size;
}
