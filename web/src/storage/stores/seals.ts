// The store of sealed challenges, with the GM's secrets and the player's answers. A record only
// ever gains.

import { computed } from "@preact/signals";
import type { ChallengeCopy, CopyRuling, Seal } from "../../python/api";
import { catalog } from "../../python/catalog";
import { type Dated, Documents, keptWhole } from "../documents";
import {
  after,
  anyItem,
  campaignOf,
  evenIfDeleted,
  type Fields,
  inCampaign,
  isDeleted,
  isText,
  type StoreEntry,
} from "../records";
import type { Store } from "../store";

/** `group` is the one link that the GM sent to several. */
export type KeptSeal = Dated &
  Omit<Seal, "id"> &
  Omit<ChallengeCopy, "isRemoved"> & { group?: string };
type News = Pick<KeptSeal, "id"> & Partial<KeptSeal>;

/** One device may play both parts. */
export const gmId = ({ id }: Seal) => `gm ${id}`;
export const playerId = ({ id }: Seal) => `player ${id}`;

function isSeal({ offer, line, task, player, seenLater = [], ...rest }: Fields) {
  const optional = "secret seen answer proof otherProof group wasSent".split(" ");
  return (
    [offer, line, task, player, ...optional.map((name) => rest[name] ?? "")].every(isText) &&
    Array.isArray(seenLater) &&
    seenLater.every(isText) &&
    [rest.isDraft, rest.needsCheck].every((flag = false) => typeof flag === "boolean")
  );
}

/**
 * Looks up what Python ruled for a copy with these fields, in pyrules/sealed/merging.py. The rulings
 * are in the catalog, since a transaction cannot wait for the worker.
 */
function rulingOn(seal: KeptSeal | undefined): CopyRuling {
  const { fields, rulings } = catalog.challengeCopies;
  const present = fields.filter((field) => seal?.[field]);
  return rulings[present.join(" ")] as CopyRuling;
}

/** Gives our record with all that is new in theirs, or ours itself if nothing is. */
function merged(ours: KeptSeal, theirs: Partial<KeptSeal>): KeptSeal {
  const { takesAnswer } = rulingOn(ours);
  const mayTake = takesAnswer === "always" || (takesAnswer === "with its proof" && theirs.proof);
  const { answer, isDraft } = mayTake && theirs.answer ? theirs : ours;
  // A proof is stored as `proof` only beside the answer that it came with.
  const isSameAnswer = !theirs.answer || theirs.answer === answer;
  const [seen, ...seenLater] = new Set([...answersSeen(ours), ...answersSeen(theirs)]);
  const proof = ours.proof ?? (isSameAnswer ? theirs.proof : undefined);
  const gained = {
    answer,
    isDraft: isDraft || undefined,
    seen,
    seenLater: seenLater.length ? seenLater : undefined,
    proof,
    otherProof: ours.otherProof ?? theirs.otherProof ?? (isSameAnswer ? undefined : theirs.proof),
    wasSent: furthestSent(ours.wasSent, theirs.wasSent, proof),
    needsCheck: theirs.needsCheck === false ? undefined : ours.needsCheck,
  };
  const hasGained = Object.entries(gained).some(
    ([field, value]) => String(value) !== String(ours[field as keyof KeptSeal]),
  );
  if (!hasGained) return ours;
  const updated = after(ours.updated, theirs.updated ?? 0);
  // Going through JSON drops the fields that are undefined.
  return JSON.parse(JSON.stringify({ ...ours, ...gained, updated }));
}

/** A GM sends the offer and then the proof. A record without `wasSent` never counts as unsent. */
function furthestSent(ours?: string, theirs?: string, proof?: string): string | undefined {
  if (ours === undefined || !theirs) return ours;
  return theirs === proof ? proof : ours || theirs;
}

const answersSeen = ({ seen, seenLater = [] }: Partial<KeptSeal>) =>
  seen ? [seen, ...seenLater] : seenLater;

/** One that was removed stays so, and still learns, since it can be restored. */
const learning = (theirs: Partial<KeptSeal>) =>
  evenIfDeleted<KeptSeal>((ours) => merged(ours, theirs));

/**
 * What to keep when a file brings a record. Another device may have revealed from a secret that is
 * new here, so the GM must check the chat first. Of two drafts, the later is kept.
 */
function imported(theirs: KeptSeal, ours?: StoreEntry<KeptSeal>): StoreEntry<KeptSeal> {
  if (!ours) return theirs.secret ? { ...theirs, needsCheck: true } : theirs;
  const isOldDraft = theirs.isDraft && theirs.updated <= (anyItem(ours)?.updated ?? 0);
  const answer = isOldDraft ? undefined : theirs.answer;
  return learning({ ...theirs, answer, needsCheck: undefined })(ours) ?? ours;
}

export class Seals extends Documents<KeptSeal> {
  /** The records in the form that Python takes. One that was removed still binds this device. */
  readonly held = computed((): ChallengeCopy[] =>
    [...this.entries.value.values()].flatMap((entry) => {
      const item = anyItem(entry);
      return item ? { ...item, isRemoved: isDeleted(entry) } : [];
    }),
  );

  known(id: string): KeptSeal | undefined {
    return anyItem(this.entries.value.get(id));
  }

  /**
   * Gives whether it is safely stored. Each is merged into its record within a transaction, so that
   * two tabs cannot each take their own answer. A whole record is added, if it is new.
   */
  learn(all: News[]): Promise<boolean> {
    const updated = Date.now();
    for (const news of all) {
      const added = inCampaign(this.openCampaign.peek(), { ...news, v: 1, updated } as KeptSeal);
      const whole = isSeal(news) ? added : undefined;
      this.edit([news.id], (entry) => learning({ ...news, updated })(entry) ?? whole);
    }
    return this.sync();
  }

  /** The campaign in which the challenge with this proof was set, or else answered. */
  campaignOfProof(link: string): string | undefined {
    const copies = this.withDeleted
      .peek()
      .filter(({ proof, otherProof }) => proof === link || otherProof === link);
    const copy = copies.find(({ secret }) => secret) ?? copies[0];
    return copy && campaignOf(copy);
  }

  /** Makes an answer a draft again, after a share sheet was closed with nothing sent. */
  unsend(id: string): void {
    this.revise(id, (now) => (rulingOn(now).mayUnsend ? { isDraft: true } : {}));
  }
}

const WHOLE = keptWhole<KeptSeal>(isSeal);

export const SEALS: Store<KeptSeal, Seals> = {
  Collection: Seals,
  noun: "challenge",
  since: 3,
  ...WHOLE,
  // How a secret came here is this device's own affair.
  exported: ({ needsCheck: _, ...seal }) => WHOLE.exported(seal),
  merge: imported,
  // If Undo removed it, an older backup could let the same challenge be revealed again.
  outlastsUndo: (entry) => rulingOn(anyItem(entry)).isBinding,
};
