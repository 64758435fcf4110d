// The open campaign's encounters as the Table shows them, and the ways to play and change one.

import { useComputed } from "@preact/signals";
import type { SharedModels } from "../../../contest/shared-models";
import type { Campaign, Encounter } from "../../../python/api";
import type { Services } from "../../../services/services";
import { useServices } from "../../../services/use-services";
import { withDeletedKinds } from "../../../storage/open-campaign";
import { aboutScene } from "../../../storage/stores/scenes";
import { keepScene, openScene } from "../scene-model";

export type Prepared = {
  encounter: Encounter;
  /** Its place in the order, from 1. */
  number: number;
  /** All that Python needs of the campaign: the party, and only the kinds that are met here. */
  campaign: Campaign;
  foes: { kind: string; name: string; count: number }[];
  /** The scene that it last became, unless that has been deleted. */
  scene?: { id: string; round: number; ending: string };
};

export function usePrepared() {
  const { storage } = useServices();
  return useComputed(() => preparedIn(storage)).value;
}

export function preparedIn(storage: Services["storage"]) {
  const whole = storage.campaignJson();
  const saved = new Map(whole.characters.map((character) => [character.id, character]));
  const party = whole.characters.filter(({ team }) => team !== "foes");
  const all = whole.encounters.map((encounter, place): Prepared => {
    const kinds = encounter.foes.flatMap(({ kind }) => saved.get(kind) ?? []);
    const scene = storage.scenes.get(encounter.scene ?? "");
    return {
      encounter,
      number: place + 1,
      campaign: { ...whole, characters: [...party, ...kinds], encounters: [] },
      foes: encounter.foes.map((foe) => ({ ...foe, name: saved.get(foe.kind)?.name ?? "" })),
      scene: scene && { ...aboutScene(scene), id: scene.id },
    };
  });
  const remaining = all.filter(({ scene }) => !scene?.ending);
  return { whole, all, remaining, next: remaining[0] };
}

/** What decides how an encounter goes. Its name, note and place do not. */
export function fightIn({ foes, attackBonus, defenseBonus, healthBonus }: Encounter) {
  return { foes, attackBonus, defenseBonus, healthBonus };
}

/** Opens its unfinished scene if it has one, and otherwise starts one. Gives the scene's id. */
export async function play(services: Services, models: SharedModels, prepared: Prepared) {
  const { engine, storage } = services;
  const { campaign, encounter, scene } = prepared;
  if (scene && !scene.ending) {
    openScene(services, models, scene.id);
    return scene.id;
  }
  const stored = await engine.ask("encounter_scene", { campaign, encounter });
  const id = await keepScene(services, models, stored, campaign.id);
  storage.encounters.playAs(encounter.id, id);
  return id;
}

/** Changes an encounter's foes, and any of its bonuses that are given. */
export function setFight(
  { encounters, characters }: Services["storage"],
  id: string,
  fight: Partial<Encounter> & Pick<Encounter, "foes">,
): void {
  encounters.revise(id, ({ foes }) => ({
    ...fight,
    foes: withDeletedKinds(characters, fight.foes, foes),
  }));
}

/** Gives an encounter the foes and bonuses of another, says so, and offers Undo. */
export function rebalance(services: Services, from: Encounter, to: Encounter, said: string): void {
  setFight(services.storage, from.id, fightIn(to));
  const undo = () => setFight(services.storage, from.id, fightIn(from));
  services.notices.offerUndo(said, undo, "rebalance");
}
