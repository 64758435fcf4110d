// Brings in the wounds of a file from before campaigns, which only its scenes hold.

import type { Ask } from "../../python/queue";
import { type Edit, ifLive, liveItem, type Stored } from "../records";
import { savedIn } from "../scene-rolls";
import type { Storage } from "../storage";
import type { Character } from "../stores/character";
import { CHARACTER_FIELDS } from "../stores/character-merge";
import { aboutScene, type KeptScene, SCENES } from "../stores/scenes";
import type { Backup } from "./read-file";

/**
 * Gives an edit for each of the file's characters who is in the party here, and has fought there
 * since their health last changed here. Anyone who is new gets their wounds with their team.
 */
export async function oldWoundEdits({ entries }: Backup, storage: Storage, ask: Ask) {
  const { characters, scenes } = storage;
  const played = ((entries.scenes ?? []) as KeptScene[])
    .filter((scene) => {
      const ours = scenes.entries.peek().get(scene.id);
      return SCENES.merge(scene, ours) !== ours && aboutScene(scene).round > 0;
    })
    .sort((a, b) => b.updated - a.updated);
  const edits = new Map<string, Edit<Stored>>();
  for (const theirs of (entries.characters ?? []) as Character[]) {
    const ours = liveItem(characters.entries.peek().get(theirs.id));
    if (theirs.team || ours?.team !== "party") continue;
    const latest = played.find((scene) => savedIn(storage, scene).some(({ id }) => id === ours.id));
    if (!latest || latest.updated <= (ours.changes?.wounds?.at ?? 0)) continue;
    const { team: _team, wounds: _wounds, ...saved } = characters.asSaved(ours);
    const placed = await ask("tidy_old_data", {
      saved: [{ ...saved, health: theirs.health }],
      picked: { [ours.id]: "party" },
      scenes: [{ id: latest.id, stored: latest }],
      open_scene: "",
      place: 0,
    });
    const wounds = placed.characters[0]?.wounds;
    const wounded = (now: Stored) =>
      CHARACTER_FIELDS.revised(now as Character, { ...(now as Character), wounds }, latest.updated);
    edits.set(ours.id, ifLive<Stored>(wounded));
  }
  return edits;
}
