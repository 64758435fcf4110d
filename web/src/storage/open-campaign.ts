// The open campaign as Python takes it, and the edits that Python gives back.

import { batch } from "@preact/signals";
import type { Campaign, CampaignEdits, Encounter, Merge } from "../python/api";
import { playable } from "../python/catalog";
import type { Collection } from "./collection";
import type { Dated } from "./documents";
import {
  after,
  campaignOf,
  deleting,
  type Edit,
  inCampaign,
  isDeleted,
  liveItem,
  type Stored,
  type StoreEntry,
  sharedId,
} from "./records";
import { type Campaigns, nameOfCampaign } from "./stores/campaigns";
import { type Character, fieldsKept } from "./stores/character";
import { CHARACTER_FIELDS, versioned } from "./stores/character-merge";
import { type Characters, inOrderAdded } from "./stores/characters";
import { asEncounter, byPlace, type Encounters } from "./stores/encounters";
import type { Settings } from "./stores/settings";

type CampaignStores = {
  campaigns: Campaigns;
  characters: Characters;
  encounters: Encounters;
  settings: Settings;
};

/** Under the cover it holds only what is on show. A merge asks for it `withSecrets`. */
export function campaignJson(stores: CampaignStores, withSecrets = false): Campaign {
  const { campaigns, characters, encounters, settings } = stores;
  const part = withSecrets ? "withSecrets" : "items";
  const saved = inOrderAdded(characters[part].value).map((each) => characters.asSaved(each));
  const kinds = new Set(saved.flatMap(({ id, team }) => (team === "foes" ? id : [])));

  /** A deleted kind is left out, and is back in its encounters once it is restored. */
  function foesOf({ foes }: Encounter): Encounter["foes"] {
    const counts = new Map<string, number>();
    for (const { kind, count } of foes) {
      const heir = characters.heirOf(kind);
      if (kinds.has(heir)) counts.set(heir, (counts.get(heir) ?? 0) + count);
    }
    return [...counts].map(([kind, count]) => ({ kind, count }));
  }

  // Play's switch may be on a game in which nobody here has a skill.
  const isPlayed = (key: string) =>
    characters.withSecrets.value.some(({ skills }) => skills.some(({ game }) => game === key));
  const chosen = settings.game.value;
  const key = [chosen, ...playable.map((game) => game.key)].find(isPlayed) ?? chosen;
  return {
    id: campaigns.open.value,
    name: nameOfCampaign(campaigns.current.value),
    game: settings.savedGame(key),
    characters: saved,
    encounters: [...encounters[part].value]
      .sort(byPlace)
      .map((encounter) => ({ ...asEncounter(encounter), foes: foesOf(encounter) })),
  };
}

/** An encounter's new `foes`, with the deleted kinds that it had, which no view or merge has seen. */
export function withDeletedKinds(
  characters: Characters,
  foes: Encounter["foes"],
  had: Encounter["foes"] = [],
): Encounter["foes"] {
  const entries = characters.entries.peek();
  const isKept = (kind: string) =>
    isDeleted(entries.get(characters.heirOf(kind))) && !foes.some((foe) => foe.kind === kind);
  return [...foes, ...had.filter(({ kind }) => isKept(kind))];
}

/** The id under which a campaign keeps a record. Another may hold it too, as from the same link. */
export function freeId(entries: ReadonlyMap<string, Stored>, id: string, campaign: string): string {
  const shared = sharedId({ id, campaign, v: 7 });
  const [holder, own] = [entries.get(shared), `${campaign}/${shared}`];
  if (entries.has(own)) return own;
  if (!holder) return id;
  return campaignOf(holder) === campaign ? shared : own;
}

/** Gives a way back, which leaves alone whatever has been edited since, and gives their names. */
export function applyEdits(
  { characters, encounters }: CampaignStores,
  edits: Omit<CampaignEdits, "lines">,
  campaign: string,
  dates: Merge["dates"] = {},
): () => string[] {
  const updated = Date.now();
  const characterId = (id: string) => freeId(characters.entries.peek(), id, campaign);
  const undoers: (() => string[])[] = [];

  function change<Item extends Dated & { name: string }>(
    store: Collection<Item>,
    id: string,
    edit: Edit<Item>,
    isNeeded = () => false,
  ): void {
    const before = store.entries.peek().get(id);
    store.edit([id], edit);
    const stampOf = (entry?: StoreEntry<Item>) => liveItem(entry)?.updated;
    const made = stampOf(store.entries.peek().get(id));
    undoers.unshift(() => {
      const now = liveItem(store.entries.peek().get(id));
      if (now && (now.updated !== made || (!liveItem(before) && isNeeded()))) return [now.name];
      store.edit([id], (entry) => (stampOf(entry) === made ? before : entry));
      return [];
    });
  }

  batch(() => {
    const firstPlace = characters.nextPlace();
    for (const [at, saved] of edits.characters.entries()) {
      const id = characterId(saved.id);
      const record = { ...fieldsKept(saved), id, place: firstPlace + at, v: 1 as const, updated };
      const fresh = versioned(inCampaign(campaign, record));
      const isInAnEncounter = () =>
        encounters.inAllCampaigns.peek().some(({ foes }) => foes.some(({ kind }) => kind === id));
      const edit: Edit<Character> = (entry) => {
        const old = liveItem(entry);
        const made = old ? CHARACTER_FIELDS.revised(old, fresh, updated) : fresh;
        const sent = dates[saved.id];
        return sent ? versioned(CHARACTER_FIELDS.redated(made, sent)) : made;
      };
      change(characters, id, edit, isInAnEncounter);
    }
    // Another device's id for someone is kept as though that record had been merged into ours.
    for (const [alias, kept] of Object.entries(edits.merged)) {
      const [id, into] = [characterId(alias), characterId(kept)];
      const merged = inCampaign(campaign, { id, v: 2 as const, deleted: updated, into });
      change(characters, id, (entry) => deleting<Character>(updated, into)(entry) ?? merged);
    }
    for (const encounter of edits.encounters) {
      const id = freeId(encounters.entries.peek(), encounter.id, campaign);
      const foes = encounter.foes.map(({ kind, count }) => ({ kind: characterId(kind), count }));
      change(encounters, id, (entry) => {
        const old = liveItem(entry);
        const time = dates[encounter.id]?.[""] ?? after(old?.updated ?? 0, updated);
        const dated = { id, v: 7 as const, updated: time };
        const kept = withDeletedKinds(characters, foes, old?.foes);
        return inCampaign(campaign, { ...encounter, foes: kept, ...dated });
      });
    }
  });
  return () => batch(() => undoers.flatMap((undo) => undo()));
}
