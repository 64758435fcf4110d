// Every roll made here, and shared ones that were kept.
//
// Two rolls with the same dice have the same link. So the page shares each with a mark, the end of
// its id, by which any device can tell one from the other, and know one that it has already.

import { computed } from "@preact/signals";
import type { HistoryRow, SceneRoll, Unreadable } from "../../python/api";
import { BUILD } from "../../python/catalog";
import type { Ask } from "../../python/queue";
import type { Watching } from "../../ui/use-work";
import { iso } from "../backup/format";
import { Collection } from "../collection";
import {
  after,
  evenIfDeleted,
  FIRST_CAMPAIGN,
  idsOf,
  idWithin,
  inCampaign,
  isDeleted,
  isText,
  isTime,
  liveItem,
  newId,
  type Stored,
} from "../records";
import type { Store } from "../store";

/**
 * A roll keeps the words and odds that History lists, so that the list needs no Python. `build` is
 * the one that worded them. The first releases did not note that.
 */
export type KeptRoll = Stored &
  HistoryRow & {
    time: number;
    shared: boolean;
    build?: string;
    /** The ids of the saved characters whose skills were rolled here. A link holds only names. */
    sources?: string[];
  };

export const markOf = (id: string) => /(?:^[a-z0-9]*|\?m=)([a-z0-9]{5})$/.exec(id)?.[1];
export const markIn = (address: string) => /[?&]m=([a-z0-9]{5})(?![a-z0-9])/.exec(address)?.[1];
/** A link with what the page adds to it. */
export function withMark(link: string, mark?: string, hint?: string): string {
  const query = [hint && `h=${hint}`, mark && `m=${mark}`].filter(Boolean).join("&");
  return query ? `${link}?${query}` : link;
}

/** What Python reads in each link: its row in History, or why it has none. */
export async function rowsOf(links: string[], ask: Ask, watching: Watching) {
  const read = links.length ? await ask("records", { links }, watching) : [];
  return read.map((row, at): HistoryRow | Unreadable => {
    if (!("setup" in row)) return row;
    const { title, chance } = read[row.setup] as HistoryRow;
    return { ...(read[row.ending] as HistoryRow), title, chance, link: links[at] as string };
  });
}

const isRoll = (roll: KeptRoll | undefined, link: string, mark?: string) =>
  roll?.link === link && (!mark || markOf(roll.id) === mark);

export class Rolls extends Collection<KeptRoll> {
  override readonly isScoped = true;
  readonly newestFirst = computed(() => [...this.items.value].sort((a, b) => b.time - a.time));
  private lastTime = 0;

  /** Keeps a roll made here, and gives its mark. */
  remember(record: HistoryRow, sources: string[] = [], campaign?: string): string | undefined {
    const id = newId();
    this.add(
      { ...this.timed(record, id, false), ...(sources.length > 0 && { sources }) },
      campaign,
    );
    return markOf(id);
  }

  /** A roll that has gained its damage, or its opponent, keeps its time and its mark. A deleted one stays deleted. */
  async replace(link: string, mark: string | undefined, record: HistoryRow): Promise<void> {
    const isRead = await this.load();
    const copies = this.withDeleted.peek().filter((kept) => isRoll(kept, link, mark));
    // Another campaign may have been opened since the roll was made.
    const old = copies.find((kept) => this.isOpen(kept)) ?? copies[0];
    // Where the history cannot be read, a second copy is better than losing the damage.
    if (!old && !isRead) this.remember(record);
    const replaced = evenIfDeleted<KeptRoll>((roll) => ({ ...roll, ...record }));
    if (old) this.edit([old.id], replaced);
  }

  /** A scene's rolls come, change and go with its log. Each keeps the time when it was made. */
  follow(kept: SceneRoll[], dropped: string[], campaign = FIRST_CAMPAIGN): void {
    this.edit(dropped, () => undefined);
    for (const { id, record } of kept) {
      const added = inCampaign(campaign, this.timed(record, id, false));
      this.edit([id], (now) => (isDeleted(now) ? now : { ...added, ...now, ...record }));
    }
  }

  /** With no mark, nothing says that it is a roll kept before, so each call keeps another. */
  keepShared(record: HistoryRow, mark?: string): void {
    const id = idWithin(this.openCampaign.peek(), `shared ${withMark(record.link, mark)}`);
    const isTaken = !mark && this.entries.peek().has(id);
    this.add(this.timed(record, isTaken ? `${id} ${newId()}` : id, true));
  }

  /** No two sealed rolls have the same link, so a campaign keeps it once however often it is opened. */
  keepSealed(record: HistoryRow, shared: boolean, campaign = this.openCampaign.peek()): void {
    const id = idWithin(campaign, `sealed ${record.link}`);
    const roll = inCampaign(campaign, this.timed(record, id, shared));
    // Only a tap on Keep brings back one that was deleted.
    this.edit([id], (now) => (shared ? liveItem(now) : now) ?? roll);
  }

  /** Rolls that another build worded get this one's words. Their links stay as they are. */
  async reword(rolls: KeptRoll[], ask: Ask, watching: Watching): Promise<void> {
    const old = rolls.filter(({ build }) => build !== BUILD);
    if (old.length === 0) return;
    const links = old.map(({ link }) => link);
    const records = await rowsOf(links, ask, watching);
    const read = new Map(links.map((link, at) => [link, records[at]]));
    function reworded(roll: KeptRoll): KeptRoll {
      const record = read.get(roll.link);
      return record && "link" in record
        ? { ...roll, ...record, link: roll.link, build: BUILD }
        : roll;
    }
    this.edit(idsOf(old), evenIfDeleted(reworded));
  }

  /** The kept roll that this is, or with no mark, the newest that it might be. */
  find(link: string, mark?: string): KeptRoll | undefined {
    return this.newestFirst.value.find((roll) => isRoll(roll, link, mark));
  }

  private timed(record: HistoryRow, id: string, shared: boolean): KeptRoll {
    this.lastTime = after(this.lastTime, Date.now()); // Rolls in one millisecond keep their order.
    return { ...record, id, v: 1, time: this.lastTime, shared, build: BUILD };
  }
}

export const ROLLS: Store<KeptRoll, Rolls> = {
  Collection: Rolls,
  noun: "roll",
  since: 1,
  isOnlyAddedTo: true,
  hasFields: ({ time, link, title, verdict, note, origin, chance }) =>
    isTime(time) &&
    [link, title, verdict, note, origin].every(isText) &&
    (chance === null || [Object(chance).percent, Object(chance).words].every(isText)),
  // All else about a roll follows from its link.
  exported: ({ id, time, link, shared }) => ({ id, time: iso(time), link, shared }),
  // A roll that was deleted here stays deleted, unless it was deleted for good.
  merge: (theirs, ours) => ours ?? theirs,
};
