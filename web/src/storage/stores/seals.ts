// Sealed challenges: the GM's secrets, and the player's answers. A record only ever gains.

import { computed } from "@preact/signals";
import type { Part, Seal } from "../../python/api";
import { type Dated, Documents, keptWhole } from "../documents";
import { after, anyItem, type Fields, isDeleted, isText, type StoreEntry } from "../records";
import type { Store } from "../store";

/** `group` is the one link that the GM sent to several. `wasSent` is of a GM's latest message. */
type Extras = { group?: string; wasSent?: string };
export type KeptSeal = Dated & Omit<Seal, "id"> & Omit<Part, "isRemoved"> & Extras;
type News = Pick<KeptSeal, "id"> & Partial<KeptSeal>;

/** One device may play both parts. */
export const gmId = ({ id }: Seal) => `gm ${id}`;
export const playerId = ({ id }: Seal) => `player ${id}`;

function isSeal({ offer, line, task, player, seenLater = [], isDraft = false, ...rest }: Fields) {
  const optional = "secret seen answer proof otherProof group wasSent".split(" ");
  return (
    [offer, line, task, player, ...optional.map((name) => rest[name] ?? "")].every(isText) &&
    Array.isArray(seenLater) &&
    seenLater.every(isText) &&
    typeof isDraft === "boolean"
  );
}

/** Whether it holds an answer that this device can never go back on. */
const isBound = (seal?: Partial<KeptSeal>) =>
  Boolean(seal?.otherProof || (seal?.answer && !seal.isDraft));

/** Ours with all that is new in theirs. An answer that was taken or sent is never given up. */
function joined(ours: KeptSeal, theirs: Partial<KeptSeal>): KeptSeal {
  const hasOurs = ours.answer && !ours.isDraft;
  const isSpent = ours.secret && ours.otherProof && !theirs.proof;
  const { answer, isDraft } = hasOurs || isSpent || !theirs.answer ? ours : theirs;
  const isSame = (it: Partial<KeptSeal>) => !it.answer || it.answer === answer;
  const all = [ours, theirs].flatMap((it) => [it.seen ?? [], it.seenLater ?? []].flat());
  const [seen, ...seenLater] = new Set(all);
  const gained = {
    ...{ answer, isDraft: isDraft || undefined, seen },
    seenLater: seenLater.length ? seenLater : undefined,
    proof: ours.proof ?? (isSame(theirs) ? theirs.proof : undefined),
    otherProof: ours.otherProof ?? theirs.otherProof ?? (isSame(theirs) ? undefined : theirs.proof),
  };
  const isNews = Object.entries(gained).some(
    ([name, value]) => String(value) !== String(ours[name as keyof KeptSeal]),
  );
  const updated = after(ours.updated, theirs.updated ?? 0);
  return isNews ? JSON.parse(JSON.stringify({ ...ours, ...gained, updated })) : ours;
}

/** One that was removed stays so, and still learns, since it can be restored. */
function entryWith(entry: StoreEntry<KeptSeal>, theirs: Partial<KeptSeal>): StoreEntry<KeptSeal> {
  if (!isDeleted(entry)) return joined(entry, theirs);
  const item = entry.item && joined(entry.item, theirs);
  return item === entry.item ? entry : { ...entry, item };
}

export class Seals extends Documents<KeptSeal> {
  /** As Python takes them. One that was removed still binds this device. */
  readonly held = computed((): Part[] =>
    [...this.entries.value.values()].flatMap((entry) => {
      const item = anyItem(entry);
      return item ? { ...item, isRemoved: isDeleted(entry) } : [];
    }),
  );

  known(id: string): KeptSeal | undefined {
    return anyItem(this.entries.value.get(id));
  }

  /**
   * Gives whether it is safely stored. Each is joined to its record within a transaction, so that
   * two tabs cannot each take their own answer. A whole record is added, if it is new.
   */
  learn(all: News[]): Promise<boolean> {
    const updated = Date.now();
    for (const news of all) {
      const whole = isSeal(news) ? ({ ...news, v: 1, updated } as KeptSeal) : undefined;
      this.edit([news.id], (entry) => (entry ? entryWith(entry, { ...news, updated }) : whole));
    }
    return this.sync();
  }

  /** For a share sheet that was closed with nothing sent. */
  unsend(id: string): void {
    this.revise(id, (now) => (now.proof || now.otherProof ? {} : { isDraft: true }));
  }
}

export const SEALS: Store<KeptSeal, Seals> = {
  Collection: Seals,
  noun: "challenge",
  since: 3,
  ...keptWhole<KeptSeal>(isSeal),
  merge: (theirs: KeptSeal, ours) => (ours ? entryWith(ours, theirs) : theirs),
  // Or an older backup, imported next, would let the same challenge be revealed again.
  outlastsUndo: (entry) => isBound(anyItem(entry)),
};
