// The store of campaigns, and which of them is open.
//
// Deleting a campaign changes only its own record, so restoring it restores all that it holds.

import { computed, signal } from "@preact/signals";
import { type Dated, Documents, keptWhole } from "../documents";
import {
  after,
  anyItem,
  FIRST_CAMPAIGN,
  idWithin,
  isText,
  isTime,
  liveItem,
  newId,
} from "../records";
import type { Store } from "../store";

export type KeptCampaign = Dated & {
  /** It is empty until the first campaign is given one. */
  name: string;
  /** When that was last done. */
  backedUp?: number;
  /** The id that its links carry, and then those of any other campaigns that were merged into it. */
  knownAs?: string[];
};

/** The first campaign needs no record until it is named or backed up. */
const UNNAMED: KeptCampaign = { id: FIRST_CAMPAIGN, v: 7, updated: 0, name: "" };

export const nameOfCampaign = ({ name }: KeptCampaign) => name || "First campaign";

const joined = (ours: string[] = [], theirs: string[] = []) => [...new Set([...ours, ...theirs])];

export class Campaigns extends Documents<KeptCampaign> {
  /** The one that was last chosen. `openStorage` puts the device's own signal here. */
  chosen = signal(FIRST_CAMPAIGN);

  /** Every campaign, by name. There is always one. */
  readonly list = computed((): [KeptCampaign, ...KeptCampaign[]] => {
    const first = this.entries.value.get(FIRST_CAMPAIGN);
    const [one = anyItem(first) ?? UNNAMED, ...others] = [
      ...(first ? [] : [UNNAMED]),
      ...this.items.value,
    ].sort((a, b) => a.name.localeCompare(b.name));
    return [one, ...others];
  });

  readonly current = computed(
    () => this.list.value.find(({ id }) => id === this.chosen.value) ?? this.list.value[0],
  );

  /** The open campaign's id. Until the store has been read, the choice is taken on trust. */
  readonly open = computed(() => (this.loaded.value ? this.current.value.id : this.chosen.value));

  /** What sets the open campaign's names apart in a tab's memory. It is "" for the first. */
  readonly scope = computed(() => idWithin(this.open.value, ""));

  switchTo(id: string): void {
    this.chosen.value = id;
  }

  /** Gives the new id. */
  create(name: string): string {
    // Where two tabs have deleted the last two at once, the one that stood in for them stays.
    const [{ id: standing }] = this.list.peek();
    if (this.entries.peek().has(standing)) this.change(standing, (now) => now);
    const id = newId();
    this.add({ id, v: 7, updated: Date.now(), name });
    return id;
  }

  rename(id: string, name: string): void {
    const time = Date.now();
    this.change(id, (now) => ({ ...now, name, updated: after(now.updated, time) }));
  }

  /** A backup is no edit, so it leaves the date by which two copies are merged. */
  markBackedUp(id: string, backedUp = Date.now()): void {
    this.change(id, (now) => ({ ...now, backedUp }));
  }

  /** Like a backup, this is no edit. The `own` id is the one that its links will carry. */
  knowAs(id: string, own: string, ...others: string[]): void {
    this.change(id, (now) => {
      return { ...now, knownAs: joined([own], joined(now.knownAs, others)) };
    });
  }

  override delete(ids: string[]): void {
    this.edit(ids, (entry) => entry ?? UNNAMED);
    super.delete(ids);
  }

  private change(id: string, changed: (now: KeptCampaign) => KeptCampaign): void {
    this.edit([id], (entry) => changed(anyItem(entry) ?? { ...UNNAMED, id }));
  }
}

const WHOLE = keptWhole<KeptCampaign>(
  ({ name, backedUp = 0, knownAs = [] }) =>
    isText(name) && isTime(backedUp) && Array.isArray(knownAs) && knownAs.every(isText),
  7,
);

export const CAMPAIGNS: Store<KeptCampaign, Campaigns> = {
  Collection: Campaigns,
  noun: "campaign",
  since: 7,
  ...WHOLE,
  // When it was backed up is this device's own affair.
  exported: ({ backedUp: _, ...campaign }) => WHOLE.exported(campaign),
  merge(theirs: KeptCampaign, ours) {
    const kept = WHOLE.merge(theirs, ours);
    if (kept === ours) return kept;
    const { backedUp, knownAs } = liveItem(ours) ?? {};
    return { ...theirs, backedUp, ...(knownAs && { knownAs: joined(knownAs, theirs.knownAs) }) };
  },
};
