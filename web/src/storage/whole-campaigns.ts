// What is done to a campaign with all that it holds.

import { campaignOf, FIRST_CAMPAIGN, idsOf, isDeleted, type Stored } from "./records";
import type { Storage } from "./storage";
import type { KeptCampaign } from "./stores/campaigns";
import type { Character } from "./stores/character";

/** Gives the new id, once other tabs can read it. Those who are `copied` start with no wounds. */
export async function startCampaign(
  storage: Storage,
  name: string,
  game: string,
  copied: Character[],
) {
  const id = storage.campaigns.create(name);
  storage.settings.chooseGame(game, id);
  for (const character of copied)
    storage.characters.create({ ...character, wounds: undefined, isAway: undefined }, id);
  await storage.save();
  return id;
}

/** Removes deleted campaigns with their records. Challenges are the device's, and stay. */
export async function deleteCampaignsForGood(storage: Storage, asked: string[]): Promise<void> {
  if (!(await storage.load())) throw new Error("Storage could not be read.");
  const { campaigns, settings, stores } = storage;
  // Another tab may have restored one since.
  const ids = asked.filter((id) => !campaigns.list.peek().some((listed) => listed.id === id));
  const isTheirs = (record: Stored) => ids.includes(campaignOf(record));
  const gone = () => undefined;
  for (const { here } of stores.filter((store) => store.here.isScoped))
    here.edit(idsOf([...here.entries.peek().values()].filter(isTheirs)), gone);
  const chosen = settings.items.peek().filter((setting) => setting.campaign && isTheirs(setting));
  settings.edit(idsOf(chosen), gone);
  campaigns.edit(ids, (entry) => {
    if (!isDeleted(entry)) return entry;
    // With no record at all, the first campaign would be back.
    return entry.id === FIRST_CAMPAIGN ? { ...entry, item: undefined } : undefined;
  });
}

/** These change in every evening's play, and are no preparation to lose. */
const PLAY_FIELDS = ["wounds", "isAway"];

/** When something was last done to a character, other than in play. */
function preparedAt({ updated, changes = {} }: Character): number {
  const isLastFromPlay = PLAY_FIELDS.some((field) => changes[field]?.at === updated);
  if (!isLastFromPlay) return updated;
  const others = Object.entries(changes).filter(([field]) => !PLAY_FIELDS.includes(field));
  return Math.max(...others.map(([, { at }]) => at));
}

/** Whether the open campaign has preparation that its last backup lacks. */
export function hasChanged({ backedUp = 0 }: KeptCampaign, { characters, encounters }: Storage) {
  return [
    ...characters.withSecrets.value.map(preparedAt),
    ...encounters.withSecrets.value.map(({ updated }) => updated),
    ...[...characters.deleted.value, ...encounters.deleted.value].map(({ deleted }) => deleted),
  ].some((time) => time > backedUp);
}
