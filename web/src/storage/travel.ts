// A campaign as it leaves for another device, and the saving of one that has come from another.

import { batch } from "@preact/signals";
import type { Campaign, Game, Merge } from "../python/api";
import { mechanicOf, withEveryOption } from "../python/catalog";
import type { Collection } from "./collection";
import type { Dated } from "./documents";
import { freeId } from "./open-campaign";
import { campaignOf, idWithin, ifLive, isDeleted, newId, type Stored } from "./records";
import type { Storage } from "./storage";
import type { KeptCampaign } from "./stores/campaigns";

import { asEncounter } from "./stores/encounters";

type Dates = Merge["dates"];

/** Every device's first campaign has the same id, so links carry one that is made for them. */
export const newTravellingId = () => newId().slice(-10);

const optionsIn = (campaign: string, gameKey: string) => idWithin(campaign, `options ${gameKey}`);

const heldBy = <Item extends Stored>(campaign: string, store: Collection<Item>) =>
  store.inAllCampaigns.value.filter((item) => campaignOf(item) === campaign);

export const isEmpty = ({ characters, encounters }: Storage, campaign: string) =>
  heldBy(campaign, characters).length + heldBy(campaign, encounters).length === 0;

/** When each thing in a campaign last changed. pyrules/campaign/travel.py describes the form. */
export function datesIn(storage: Storage, campaign: KeptCampaign, gameKey: string): Dates {
  const options = storage.settings.get(optionsIn(campaign.id, gameKey));
  const dates: Dates = { "": { name: campaign.updated, game: options?.updated ?? 0 } };
  for (const store of [storage.characters, storage.encounters])
    for (const [id, entry] of store.entries.value) {
      if (campaignOf(entry) !== campaign.id) continue;
      if ("deleted" in entry) dates[id] = { deleted: entry.deleted };
      else {
        const changes = Object.entries(("changes" in entry && entry.changes) || {});
        const byField = Object.fromEntries(changes.map(([field, { at }]) => [field, at]));
        dates[id] = { "": entry.updated, ...byField };
      }
    }
  return dates;
}

/** What came. A cast has no `id`, and no rules of its own. */
export type Incoming = { id?: string; title: string; game?: Game };

/** The campaign that it belongs in, or nothing if it should have a new one. */
export function homeOf(storage: Storage, { id }: Incoming): KeptCampaign | undefined {
  const { list, current } = storage.campaigns;
  if (id === undefined) return current.value;
  const [only, second] = list.value;
  return (
    list.value.find(({ knownAs }) => knownAs?.[0] === id) ??
    list.value.find(({ knownAs }) => knownAs?.includes(id)) ??
    (!second && isEmpty(storage, only.id) ? only : undefined)
  );
}

/** What Python merges into. With no `campaign` it is a new one. An empty one takes all that comes. */
export function destination(storage: Storage, incoming: Incoming, campaign?: KeptCampaign) {
  const { characters, encounters, settings } = storage;
  const id = campaign?.id ?? "";
  const key = incoming.game?.key ?? settings.game.value;
  const options = campaign && (settings.get(optionsIn(id, key))?.value as Game | undefined);
  const isBlank = isEmpty(storage, id);
  const into: Campaign = {
    id: (isBlank ? incoming.id : campaign?.knownAs?.[0]) ?? id,
    name: campaign?.name ?? "",
    game: options ? withEveryOption(options) : mechanicOf(key).opening.game,
    characters: heldBy(id, characters).map((character) => characters.asSaved(character)),
    encounters: heldBy(id, encounters).map(asEncounter),
  };
  return { into, dates: campaign && !isBlank ? datesIn(storage, campaign, key) : {} };
}

/**
 * Saves a merge and opens its campaign, which is a new one if none is given. Gives the id under
 * which each character was saved, and a way back, which names whatever it had to leave.
 */
export function saveMerge(storage: Storage, incoming: Incoming, merge: Merge, into?: KeptCampaign) {
  const { campaigns, characters, settings } = storage;
  const wasOpen = campaigns.open.peek();
  const [campaignsBefore, settingsBefore] = [campaigns.entries.peek(), settings.entries.peek()];
  return batch(() => {
    const id = into?.id ?? campaigns.create(incoming.title);
    const isBlank = isEmpty(storage, id);
    campaigns.switchTo(id);
    if (incoming.id) {
      const isOwned = campaigns.list.peek().some(({ knownAs }) => knownAs?.[0] === incoming.id);
      // Only an empty campaign can become the one that came. Any other stays itself.
      const own = isBlank && !isOwned ? incoming.id : (into?.knownAs?.[0] ?? newTravellingId());
      campaigns.knowAs(id, own, incoming.id);
    }
    const sent = merge.dates[""] ?? {};
    if (merge.name) campaigns.rename(id, merge.name);
    if (merge.name || !into) backdate(campaigns, id, sent.name);
    const settingIds = saveRules(storage, id, merge, isBlank ? incoming.game?.key : undefined);
    const undoEdits = storage.applyEdits(merge.edits, id, merge.dates);

    function undo(): string[] {
      const left = undoEdits();
      settings.edit(settingIds, (entry) => entry && settingsBefore.get(entry.id));
      const isInUse = heldBy(id, storage.scenes).length + heldBy(id, storage.rolls).length > 0;
      if (!into && (left.length > 0 || isInUse)) return left.length > 0 ? left : [incoming.title];
      if (campaigns.open.peek() === id) campaigns.switchTo(wasOpen);
      campaigns.edit([id], (entry) => (isDeleted(entry) ? entry : campaignsBefore.get(id)));
      return left;
    }
    const savedId = (character: string) => freeId(characters.entries.peek(), character, id);
    return { savedId, undo: () => batch(undo) };
  });
}

/** Saves them in the open campaign, and gives the ids of the settings that this changed. */
function saveRules({ settings }: Storage, campaign: string, merge: Merge, gameKey?: string) {
  const changed: string[] = [];
  if (gameKey && gameKey !== settings.game.peek()) {
    settings.choose("game", gameKey);
    changed.push(idWithin(campaign, "game"));
  }
  if (merge.game) {
    const { key, options } = withEveryOption(merge.game);
    for (const [name, value] of Object.entries(options)) settings.chooseOption(key, name, value);
    backdate(settings, optionsIn(campaign, key), merge.dates[""]?.game);
    changed.push(optionsIn(campaign, key));
  }
  return changed;
}

/** Opening a link is no edit, so a later link must not seem older than what this one brought. */
function backdate<Item extends Dated>(store: Collection<Item>, id: string, updated?: number) {
  const dated = ifLive<Item>((item) => ({ ...item, updated }));
  if (updated !== undefined) store.edit([id], dated);
}
