// Merges an export file into what is here, in one transaction that can be undone.

import type { Ask } from "../../python/queue";
import type { Watching } from "../../ui/use-work";
import type { Step } from "../collection";
import { causeOf } from "../database";
import { type Edit, type Entry, keptAside, liveItem, type Stored } from "../records";
import type { Edits, LastImport, Steps, Storage } from "../storage";
import type { Store } from "../store";
import { readBackup } from "./read-file";
import { type Count, type Report, reportOf, told } from "./report";

const refused = (error: unknown) => Promise.reject(new Error(causeOf(error)));

export async function importFile(
  file: Blob,
  storage: Storage,
  ask: Ask,
  watching: Watching,
): Promise<Report> {
  await storage.load();
  const backup = await readBackup(file, storage, ask, watching);
  if (watching.signal?.aborted) throw new Error("The import was stopped.");
  watching.onSaving?.();
  const edits: Edits = {
    unreadable: merging(backup.unreadable.map(keptAside), (theirs, ours) => ours ?? theirs),
  };
  for (const { name, merge } of storage.stores)
    edits[name] = merging(backup.entries[name] ?? [], merge);
  const steps = await storage.commit(edits, (made) => undoing(made, storage)).catch(refused);
  return reportOf(steps, backup, storage);
}

/** One edit for each id, which merges in every record that has it. */
function merging(records: Entry<Stored>[], merge: Store["merge"]): [string, Edit<Stored>][] {
  const edits = new Map<string, Edit<Stored>>();
  for (const record of records) {
    const earlier = edits.get(record.id);
    edits.set(record.id, (ours) => merge(record, earlier ? earlier(ours) : ours));
  }
  return [...edits];
}

/** An import that changes nothing leaves the one before it to be undone. */
function undoing(made: Steps, { stores }: Storage): Edit<LastImport> {
  const steps: Steps = {};
  for (const { name, isOnlyAddedTo } of [...stores, { name: "unreadable", isOnlyAddedTo: true }]) {
    const changed = made[name]?.filter((it) => it.before !== it.after) ?? [];
    steps[name] = isOnlyAddedTo ? changed.map(({ id }) => ({ id })) : changed;
  }
  const isEmpty = Object.values(steps).every((changed) => changed.length === 0);
  return (last) => (isEmpty ? last : { id: "last", v: 1, time: Date.now(), steps });
}

type Fate = "undone" | "gone" | "answered" | "edited";
type Fates = Map<Step<Stored>, Fate>;

function fateOf(step: Step<Stored>, now?: Entry<Stored>, store?: Store): Fate {
  if (now && store?.outlastsUndo?.(now)) return "answered";
  if (!now && !step.before) return "gone";
  return !step.after || JSON.stringify(now) === JSON.stringify(step.after) ? "undone" : "edited";
}

/** The sentence about what is `undone`, and then one for each reason that a record stays. */
function toldOfUndo(undone: string, fates: Fates, { steps }: LastImport, { stores }: Storage) {
  const count = (fate: Fate) =>
    [...stores, { name: "unreadable", noun: "unreadable record" }].map(
      ({ name, noun }): Count => [noun, steps[name]?.filter((it) => fates.get(it) === fate).length],
    );
  function staying(fate: Fate, one: string, many: string) {
    const total = [...fates.values()].filter((it) => it === fate).length;
    return told(
      total === 1 ? `# stays, since it ${one}.` : `# stay, since they ${many}.`,
      count(fate),
    );
  }
  return [
    ...told(undone, count("undone")),
    ...staying("answered", "has had its answer", "have had their answers"),
    ...staying("edited", "has been edited", "have been edited"),
  ];
}

/** What `undoImport` would do, as things stand. */
export function undoPreview(storage: Storage, last: LastImport): string {
  const fates: Fates = new Map();
  for (const store of storage.stores)
    for (const step of last.steps[store.name] ?? [])
      fates.set(step, fateOf(step, store.here.entries.value.get(step.id), store));
  for (const step of last.steps.unreadable ?? [])
    fates.set(step, fateOf(step, storage.unreadable.get(step.id)));
  const undone = "This takes back what it did to #. To have that again, you will need the file.";
  return toldOfUndo(undone, fates, last, storage).join(" ") || "Nothing is left to take back.";
}

/** Gives a summary of what went and what stayed. */
export async function undoImport(storage: Storage, last: LastImport): Promise<string> {
  const fates: Fates = new Map();
  const edits: Edits = {};
  for (const [name, steps] of Object.entries(last.steps)) {
    const store = storage.stores.find((it) => it.name === name);
    const undo = (step: Step<Stored>) => (now?: Entry<Stored>) => {
      fates.set(step, fateOf(step, now, store));
      return fates.get(step) === "undone" ? step.before : now;
    };
    edits[name] = steps.map((step) => [step.id, undo(step)]);
  }
  // Another tab may have imported since, and its import can still be undone.
  const forget: Edit<LastImport> = (now) => (liveItem(now)?.time === last.time ? undefined : now);
  await storage.save();
  await storage.commit(edits, () => forget).catch(refused);
  const sentences = toldOfUndo("Took back what it did to #.", fates, last, storage);
  return ["The import is undone.", ...sentences].join(" ");
}
