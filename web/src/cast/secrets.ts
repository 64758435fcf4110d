// Which saved things are secret while the cover is on.

import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { SceneTeams } from "../python/api";
import type { Secrets } from "../services/cover";
import type { Services } from "../services/services";
import type { Character } from "../storage/stores/character";
import type { KeptEncounter } from "../storage/stores/encounters";
import type { KeptRoll } from "../storage/stores/rolls";
import { aboutScene, type KeptScene, revisionOf } from "../storage/stores/scenes";
import type { KeptSeal } from "../storage/stores/seals";

/** Python makes the id of a scene's roll from a hash. */
const SCENE_ROLL_ID = /^[0-9a-f]{20}\b/;

const NOBODY: SceneTeams = { party: [], foes: [], foeNames: [] };

/** Gives the secrets as they stand, or nothing while those are still being worked out. */
export function findSecrets(services: Services): ReadonlySignal<Secrets | undefined> {
  const { cover, storage } = services;
  const { characters, scenes, seals } = storage;
  for (const store of [characters, scenes, seals]) void store.load();
  const teams = teamsInScenes(services);
  const openScene = services.campaignMemory.lasting("open scene", "");

  return computed(() => {
    const [opponent, foesSince] = [cover.opponent.value, cover.foesSince.value];
    const inScenes = foesSince ? teams.value : NOBODY;
    if (!(inScenes && characters.loaded.value && seals.loaded.value)) return undefined;
    // One who was merged into another stands in a scene under their old id.
    const foes = inScenes.foes.flatMap((id) => [id, characters.heirOf(id)]);
    const party = inScenes.party.map((id) => characters.heirOf(id));

    function mayBeFoe({ id, team, updated }: Character): boolean {
      if (!foesSince) return false;
      if (team) return team === "foes" || (foes.includes(id) && !party.includes(id));
      // Someone from before campaigns who is in no party may be a foe who is yet to be met.
      return foes.includes(id) || (!party.includes(id) && updated < foesSince);
    }
    const isOpponent = ({ id, name }: Character) =>
      opponent?.who.includes(id) || opponent?.who.includes(name);
    const hidden = characters.withDeleted.value.filter(
      (character) => isOpponent(character) || mayBeFoe(character),
    );
    const ids = new Set(hidden.map(({ id }) => id));
    // Links and rolls know people only by name. An earlier namesake who is on show keeps theirs.
    const shownNames = characters.withSecrets.value.flatMap(({ id, name, updated }) =>
      ids.has(id) || updated > cover.since.value ? [] : name,
    );
    const hiddenNames = hidden.flatMap(({ name }) => (shownNames.includes(name) ? [] : name));
    const names = [...new Set([...hiddenNames, ...inScenes.foeNames, ...(opponent?.who ?? [])])];
    const offers = seals.held.value.flatMap(({ secret, offer }) => (secret ? offer : []));
    const telltales = new Set([...ids, ...foes, ...names, ...offers]);

    function areIn(value: unknown): boolean {
      if (typeof value === "string") return telltales.has(value);
      return typeof value === "object" && value !== null && Object.values(value).some(areIn);
    }
    function isSecretRoll(roll: KeptRoll): boolean {
      // An opponent need have no name, so any roll may have been against it.
      if (opponent || roll.round || SCENE_ROLL_ID.test(roll.id) || areIn(roll.sources)) return true;
      return names.some((name) => roll.title.includes(name) || roll.note.includes(name));
    }
    /** A scene that was prepared and not begun would name its foes when it was opened. */
    function isYetToCome(scene: KeptScene): boolean {
      const isPrepared = foesSince !== undefined && scene.updated < foesSince;
      return isPrepared && aboutScene(scene).round === 0 && scene.id !== openScene.value;
    }
    const byStore = {
      characters: ({ id }: Character) => ids.has(id),
      encounters: (encounter: KeptEncounter) => Boolean(foesSince) || areIn(encounter),
      rolls: isSecretRoll,
      scenes: isYetToCome,
      seals: ({ secret }: KeptSeal) => Boolean(secret),
    };
    return { byStore, areIn };
  });
}

/** Who is in which team, in all the scenes together, once Python has read each of them. */
function teamsInScenes({ cover, storage: { characters, scenes }, engine }: Services) {
  const all = scenes.withDeleted;
  const read = signal<Record<string, SceneTeams>>({});
  const asked = new Map<string, string | number>();
  async function ask(scene: KeptScene) {
    asked.set(scene.id, revisionOf(scene));
    // A scene that cannot be read has no party, so those who are only in it stay covered.
    const teams = await engine.ask("scene_teams", { stored: scene }).catch(() => NOBODY);
    if (asked.has(scene.id)) read.value = { ...read.peek(), [scene.id]: teams };
  }
  effect(() => {
    if (!cover.foesSince.value) {
      asked.clear();
      read.value = {};
      return;
    }
    for (const scene of all.value) if (asked.get(scene.id) !== revisionOf(scene)) void ask(scene);
  });
  return computed((): SceneTeams | undefined => {
    const each = all.value.flatMap(({ id }) => read.value[id] ?? []);
    if (!scenes.loaded.value || each.length < all.value.length) return undefined;
    const together = (part: keyof SceneTeams) => each.flatMap((teams) => teams[part]);
    const withHeirs = (team: "party" | "foes") =>
      together(team).flatMap((id) => [id, characters.heirOf(id)]);
    return { party: withHeirs("party"), foes: withHeirs("foes"), foeNames: together("foeNames") };
  });
}
