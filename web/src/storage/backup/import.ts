// Merges an export file into what is here, in one transaction that can be undone.

import type { Ask } from "../../python/queue";
import type { Watching } from "../../ui/use-work";
import { rejectInWords } from "../database";
import { type Edit, keptAside, type Stored, type StoreEntry } from "../records";
import type { EditsByStore, Storage } from "../storage";
import type { Store } from "../store";
import { readBackup } from "./read-file";
import { reportOf } from "./report";
import { undoing } from "./undo-import";

export async function importFile(file: Blob, storage: Storage, ask: Ask, watching: Watching) {
  storage.refuseIfCovered();
  await storage.load();
  const backup = await readBackup(file, storage, ask, watching);
  if (watching.signal?.aborted) throw new Error("The import was stopped.");
  storage.refuseIfCovered(); // Another tab may have put the cover on since.
  watching.onSaving?.();
  const edits: EditsByStore = {
    unreadable: merging(backup.unreadable.map(keptAside), (theirs, ours) => ours ?? theirs),
  };
  for (const { name, merge } of storage.stores)
    edits[name] = merging(backup.entries[name] ?? [], merge);
  const steps = await storage.commit(edits, (made) => undoing(made, storage)).catch(rejectInWords);
  return reportOf(steps, backup, storage);
}

/** Makes one edit for each id, which merges in every record that has it. */
function merging(records: StoreEntry<Stored>[], merge: Store["merge"]): [string, Edit<Stored>][] {
  const edits = new Map<string, Edit<Stored>>();
  for (const record of records) {
    const earlier = edits.get(record.id);
    edits.set(record.id, (ours) => merge(record, earlier ? earlier(ours) : ours));
  }
  return [...edits];
}
