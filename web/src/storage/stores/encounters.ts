// The store of encounters that have been prepared.

import type { Encounter } from "../../python/api";
import { type Dated, Documents, keptWhole } from "../documents";
import { type Fields, ifLive, isText, liveItem, newId } from "../records";
import type { Store } from "../store";

export type KeptEncounter = Dated & Encounter;

function isEncounter({ name, note, place, foes, scene = "", ...rest }: Fields): boolean {
  const isFoe = ({ kind, count }: Fields) =>
    isText(kind) && Number.isInteger(count) && Number(count) > 0;
  const bonuses = [rest.attackBonus, rest.defenseBonus, rest.healthBonus];
  return (
    [name, note, scene].every(isText) &&
    Number.isFinite(place) &&
    Array.isArray(foes) &&
    foes.map(Object).every(isFoe) &&
    bonuses.every((bonus = 0) => Number.isInteger(bonus))
  );
}

/** An encounter as Python takes it. */
export const asEncounter = ({ v, updated, campaign, ...encounter }: KeptEncounter) => encounter;

export const byPlace = (a: KeptEncounter, b: KeptEncounter) =>
  a.place - b.place || (a.id < b.id ? -1 : 1);

export class Encounters extends Documents<KeptEncounter> {
  override readonly isScoped = true;

  /** Adds one after all the others, and gives its id. */
  create(fields: Partial<Encounter>): string {
    const id = newId();
    const place = Math.max(-1, ...this.withSecrets.peek().map((other) => other.place)) + 1;
    this.add({ name: "", note: "", foes: [], ...fields, id, place, v: 7, updated: Date.now() });
    return id;
  }

  /** To play one is not to edit it, so its date moves only enough to outrank an unplayed copy. */
  playAs(id: string, scene: string): void {
    const played = (item: KeptEncounter) => ({ ...item, scene, updated: item.updated + 1 });
    this.edit([id], ifLive<KeptEncounter>(played));
  }

  /** Moves one later by so many places, or earlier if that is negative, as far as an end. */
  move(id: string, places: number): void {
    const order = [...this.withSecrets.peek()].sort(byPlace);
    const from = order.findIndex((encounter) => encounter.id === id);
    if (from < 0) return;
    order.splice(Math.max(from + places, 0), 0, ...order.splice(from, 1));
    for (const [place, encounter] of order.entries())
      if (encounter.place !== place) this.revise(encounter.id, () => ({ place }));
  }
}

const WHOLE = keptWhole<KeptEncounter>(isEncounter, 7);

export const ENCOUNTERS: Store<KeptEncounter, Encounters> = {
  Collection: Encounters,
  noun: "encounter",
  since: 7,
  ...WHOLE,
  // A copy that came by link has no scene, however late it is.
  merge(theirs: KeptEncounter, ours) {
    const kept = WHOLE.merge(theirs, ours);
    const [item, scene] = [liveItem(kept), theirs.scene ?? liveItem(ours)?.scene];
    return item && scene && !item.scene ? { ...item, scene } : kept;
  },
};
