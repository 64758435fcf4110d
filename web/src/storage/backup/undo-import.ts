// Notes what an import changed, and takes that back on request.

import type { Ask } from "../../python/queue";
import type { RecordChange } from "../collection";
import { rejectInWords } from "../database";
import {
  campaignOf,
  type Edit,
  FIRST_CAMPAIGN,
  liveItem,
  type Stored,
  type StoreEntry,
} from "../records";
import { SceneRolls } from "../scene-rolls";
import type { ChangesByStore, EditsByStore, LastImport, Storage } from "../storage";
import type { Store } from "../store";
import type { KeptScene } from "../stores/scenes";
import { type Count, told } from "./report";

/** An import that changes nothing leaves the one before it to be undone. */
export function undoing(made: ChangesByStore, { stores }: Storage): Edit<LastImport> {
  const steps: ChangesByStore = {};
  for (const { name, isOnlyAddedTo } of [...stores, { name: "unreadable", isOnlyAddedTo: true }]) {
    const changed = made[name]?.filter((step) => step.before !== step.after) ?? [];
    steps[name] = changed.map((step) => (isOnlyAddedTo && !step.before ? { id: step.id } : step));
  }
  const isEmpty = Object.values(steps).every((changed) => changed.length === 0);
  return (last) => (isEmpty ? last : { id: "last", v: 1, time: Date.now(), steps });
}

type UndoFate = "undone" | "gone" | "answered" | "edited" | "held" | "in use";
type UndoFates = Map<RecordChange<Stored>, UndoFate>;

function fateOf(step: RecordChange<Stored>, now?: StoreEntry<Stored>, store?: Store): UndoFate {
  if (now && store?.outlastsUndo?.(now)) return "answered";
  if (!now && !step.before) return "gone";
  // To back a campaign up is not to edit it.
  const textOf = (entry?: Stored) => JSON.stringify({ ...entry, backedUp: undefined });
  return !step.after || textOf(now) === textOf(step.after) ? "undone" : "edited";
}

/** What the scenes will say about History, once those that can be put back have been. */
function sceneRollsAfterUndo(storage: Storage, last: LastImport, ask: Ask) {
  const scenes = ((last.steps.scenes ?? []) as RecordChange<KeptScene>[]).map((step) => {
    const now = storage.scenes.entries.peek().get(step.id);
    return [step.id, fateOf(step, now) === "undone" ? step.before : now] as const;
  });
  return SceneRolls.after(new Map(scenes), storage, ask);
}

/** Gives a judge of each step. What the import added stays, if something that stays needs it. */
function judgeOf(storage: Storage, last: LastImport, sceneRolls: SceneRolls): typeof fateOf {
  function fateBeside(...[step, now, store]: Parameters<typeof fateOf>): UndoFate {
    const isHeld = now && !step.before && sceneRolls.idsOf(step.id).length > 0;
    return isHeld ? "held" : fateOf(step, now, store);
  }
  const inUse = new Set<string>();
  for (const { name, here } of storage.stores.filter((store) => store.here.isScoped)) {
    const added = new Map(last.steps[name]?.filter((at) => !at.before).map((at) => [at.id, at]));
    for (const item of here.inAllCampaigns.peek()) {
      const step = added.get(item.id);
      if (!step || fateBeside(step, item) !== "undone") inUse.add(campaignOf(item));
    }
  }
  return (step, now, store) => {
    // The first campaign is there without a record.
    const wasThere = step.before ? liveItem(step.before) : step.id === FIRST_CAMPAIGN;
    const isNeeded = store?.noun === "campaign" && liveItem(now) && !wasThere && inUse.has(step.id);
    return isNeeded ? "in use" : fateBeside(step, now, store);
  };
}

/** Gives a sentence about what is `undone`, and then one for each reason that a record stays. */
function toldOfUndo(undone: string, fates: UndoFates, { steps }: LastImport, { stores }: Storage) {
  const count = (fate: UndoFate) =>
    [...stores, { name: "unreadable", noun: "unreadable record" }].map(
      ({ name, noun }): Count => [
        noun,
        steps[name]?.filter((step) => fates.get(step) === fate).length,
      ],
    );
  function staying(fate: UndoFate, one: string, many: string) {
    const total = [...fates.values()].filter((other) => other === fate).length;
    return told(
      total === 1 ? `# stays, since it ${one}.` : `# stay, since they ${many}.`,
      count(fate),
    );
  }
  return [
    ...told(undone, count("undone")),
    ...staying("answered", "has had its answer", "have had their answers"),
    ...staying("edited", "has been edited", "have been edited"),
    ...staying("held", "belongs to a scene that stays", "belong to a scene that stays"),
    ...staying("in use", "holds something that stays", "hold something that stays"),
  ];
}

/** What `undoImport` would do, as things stand. */
export async function undoPreview(storage: Storage, last: LastImport, ask: Ask): Promise<string> {
  const sceneRolls = await sceneRollsAfterUndo(storage, last, ask);
  const judge = judgeOf(storage, last, sceneRolls);
  const fates: UndoFates = new Map();
  for (const store of storage.stores)
    for (const step of last.steps[store.name] ?? [])
      fates.set(step, judge(step, store.here.entries.value.get(step.id), store));
  for (const step of last.steps.unreadable ?? [])
    fates.set(step, fateOf(step, storage.unreadable.get(step.id)));
  const undone = "This takes back what it did to #. To have that again, you will need the file.";
  return toldOfUndo(undone, fates, last, storage).join(" ") || "Nothing is left to take back.";
}

/** Puts back each record whose fate is "undone", and gives a summary of what went and what stayed. */
export async function undoImport(storage: Storage, last: LastImport, ask: Ask): Promise<string> {
  storage.refuseIfCovered();
  await storage.save();
  const sceneRolls = await sceneRollsAfterUndo(storage, last, ask);
  const judge = judgeOf(storage, last, sceneRolls);
  const fates: UndoFates = new Map();
  const edits: EditsByStore = {};
  for (const [name, steps] of Object.entries(last.steps)) {
    const store = storage.stores.find((store) => store.name === name);
    const undo = (step: RecordChange<Stored>) => (now?: StoreEntry<Stored>) => {
      fates.set(step, judge(step, now, store));
      return fates.get(step) === "undone" ? step.before : now;
    };
    edits[name] = steps.map((step) => [step.id, undo(step)]);
  }
  const undone = new Map(edits.rolls);
  edits.rolls = [...new Set([...undone.keys(), ...sceneRolls.disagreeing(storage)])].map((id) => {
    const undo = undone.get(id) ?? ((now) => now);
    return [id, (now) => sceneRolls.agreed(undo(now))];
  });
  // Another tab may have imported since, and its import can still be undone.
  const forget: Edit<LastImport> = (now) => (liveItem(now)?.time === last.time ? undefined : now);
  await storage.commit(edits, () => forget).catch(rejectInWords);
  const sentences = toldOfUndo("Took back what it did to #.", fates, last, storage);
  return ["The import is undone.", ...sentences].join(" ");
}
