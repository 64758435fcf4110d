// Has Python find a place in the campaign for characters who were saved with no team.

import type { CampaignEdits, Team } from "../python/api";
import type { Ask } from "../python/queue";
import type { RecordChange } from "./collection";
import { toJson } from "./json";
import { campaignOf, deleting, ifLive, inCampaign, type Stored } from "./records";
import { isStill } from "./scene-rolls";
import type { LastImport, Storage } from "./storage";
import { type Character, marksOf } from "./stores/character";
import { CHARACTER_FIELDS } from "./stores/character-merge";
import { editTogether, guarded } from "./together";

/** What an earlier release remembered outside the database. */
export type OldMemory = { picked: Record<string, Team | "out">; openScene: string };
type Step = RecordChange<Stored>;

// An edit at this time is dated just after its record, so any edit by hand outranks it in a merge.
const NO_TIME = 0;

/**
 * Tidies the open campaign in one transaction. Gives false if another tab changed it meanwhile.
 * Under the cover it places only the party on show, since a foe who was guessed into it would show.
 */
export async function tidyOldCharacters(storage: Storage, ask: Ask, memory: OldMemory) {
  const { characters, scenes, encounters, imports } = storage;
  const stores = [characters, scenes, encounters, imports];
  // With the scenes unread, the wounds that only they hold would be lost.
  const areRead = await Promise.all(stores.map((here) => here.load()));
  const old = characters.withSecrets.peek().filter(({ team }) => !team);
  if (!old[0]) return true;
  if (areRead[0] && !areRead.every(Boolean)) return false;
  const campaign = campaignOf(old[0]);
  const newestFirst = [...scenes.withSecrets.peek()].sort(
    (a, b) => b.updated - a.updated || (a.id < b.id ? -1 : 1),
  );
  const edits = await ask("tidy_old_data", {
    saved: characters.everySaved.peek(),
    picked: memory.picked,
    scenes: newestFirst.map((stored) => ({ id: stored.id, stored })),
    open_scene: memory.openScene,
    place: Math.max(-1, ...encounters.withSecrets.peek().map(({ place }) => place)) + 1,
  });
  const isCovered = Boolean(characters.isSecret.peek());
  const party = edits.characters.filter(({ team }) => team === "party").map(({ id }) => id);
  const due = isCovered ? old.filter(({ id }) => party.includes(id) && characters.get(id)) : old;
  const tidied = due.map((before) => ({ id: before.id, before, after: placed(before, edits) }));
  const updated = Math.max(...old.map((character) => character.updated));
  const added = edits.encounters
    .filter(({ id }) => !isCovered && !encounters.entries.peek().has(id))
    .map((encounter) => inCampaign(campaign, { ...encounter, v: 7 as const, updated }));
  const isSame = (before: Stored) => (now?: Stored) => toJson(now ?? null) === toJson(before);
  const isNew = (now?: Stored) => !now;
  return editTogether([
    ...tidied.map(({ id, before, after }) => guarded(characters, id, isSame(before), () => after)),
    ...added.map((it) => guarded(encounters, it.id, isNew, () => it)),
    ...newestFirst.map((scene) => guarded(scenes, scene.id, isStill(scene))),
    guarded(imports, "last", () => true, asPartOfImport(tidied, added)),
  ]);
}

function placed(character: Character, { characters, merged }: CampaignEdits) {
  const into = merged[character.id];
  if (into) return deleting<Character>(NO_TIME, into)(character);
  const saved = characters.find(({ id }) => id === character.id);
  const marked = { ...character, ...marksOf(saved ?? {}) };
  return CHARACTER_FIELDS.revised(marked, { ...character, wounds: 0, ...saved }, NO_TIME);
}

/** Undo of an import leaves alone whatever was edited since, and tidying must not count as that. */
const asPartOfImport = (tidied: Step[], added: Stored[]) =>
  ifLive<LastImport>((last) => {
    const tidyingOf = ({ id, after }: Step) =>
      tidied.find((step) => step.id === id && toJson(step.before) === toJson(after ?? null));
    if (!last.steps.characters?.some(tidyingOf)) return last;
    const characters = last.steps.characters.map((step) => ({
      ...step,
      after: tidyingOf(step)?.after ?? step.after,
    }));
    const encounters = added.map((after) => ({ id: after.id, after }));
    const steps = { characters, encounters: [...(last.steps.encounters ?? []), ...encounters] };
    return { ...last, steps: { ...last.steps, ...steps } };
  });
