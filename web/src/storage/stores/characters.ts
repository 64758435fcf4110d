// The store of saved characters.

import { computed } from "@preact/signals";
import type { Saved, Skill } from "../../python/api";
import { datesOf } from "../backup/format";
import { Collection } from "../collection";
import { hasChanges } from "../merge";
import {
  after,
  type Deleted,
  ifLive,
  isDeleted,
  isText,
  liveItem,
  newId,
  sharedId,
} from "../records";
import type { Store } from "../store";
import {
  type Character,
  type Enlisted,
  fieldsKept,
  isSkill,
  marksOf,
  unfitDetails,
  withEditedSkills,
} from "./character";
import { CHARACTER_FIELDS, mergedCharacter, versioned } from "./character-merge";

const byName = new Intl.Collator(undefined, { numeric: true });

/** The order in which they were added, and take their turns. Earlier releases' go first, by name. */
export const inOrderAdded = (characters: readonly Character[]) =>
  [...characters].sort((a, b) => (a.place ?? 0) - (b.place ?? 0) || byName.compare(a.name, b.name));

export class Characters extends Collection<Character> {
  override readonly isScoped = true;
  readonly byName = computed(() =>
    [...this.items.value].sort((a, b) => byName.compare(a.name, b.name)),
  );

  /** Those who sit out are in it too. */
  readonly party = computed(() =>
    inOrderAdded(this.items.value).filter(({ team }) => team !== "foes"),
  );
  readonly bestiary = computed(() => this.byName.value.filter(({ team }) => team === "foes"));

  /** Whether any on show are from before campaigns, and have yet to be given their places. */
  readonly hasTeamless = computed(() => this.items.value.some(({ team }) => !team));

  /** The characters in the form that Python takes. */
  readonly saved = computed(() => this.items.value.map((item) => this.asSaved(item)));

  /** The same in every campaign, with any who are covered. Python leaves out what must not show. */
  readonly everySaved = computed(() => this.inAllCampaigns.value.map((item) => this.asSaved(item)));

  private readonly mergedAway = computed(() =>
    [...this.entries.value.values()].flatMap((at) => (isDeleted(at) && at.into ? at.id : [])),
  );

  asSaved(character: Character): Saved {
    const { id, isGuessed } = character;
    const mergedFrom = this.mergedAway.value.filter((gone) => this.heirOf(gone) === id);
    // An imported scene knows them by the id that another campaign holds here.
    if (sharedId(character) !== id) mergedFrom.push(sharedId(character));
    const saved = { ...fieldsKept(character), ...marksOf({ isGuessed }), id };
    return { ...saved, ...(mergedFrom.length > 0 && { mergedFrom }) };
  }

  /** The id of the character that this one was merged into, or else the same id. */
  heirOf(id: string, passed: string[] = []): string {
    const entry = this.entries.value.get(id);
    const into = isDeleted(entry) && entry.into;
    return into && !passed.includes(into) ? this.heirOf(into, [...passed, id]) : id;
  }

  /** Gives the new id. The caller sees to it that the name is free. */
  create(member: Enlisted, campaign?: string): string {
    const [id, place] = [newId(), this.nextPlace()];
    this.add(versioned({ ...fieldsKept(member), id, place, v: 1, updated: Date.now() }), campaign);
    return id;
  }

  nextPlace(): number {
    return this.inAllCampaigns.peek().reduce((last, { place = 0 }) => Math.max(last, place), 0) + 1;
  }

  /** Who has this name, even under the cover. Letter case is ignored, as it is in a scene. */
  named(name: string): Pick<Character, "id" | "name"> | undefined {
    const wanted = name.trim().toLowerCase();
    const found = this.withSecrets.value.find((item) => item.name.toLowerCase() === wanted);
    return found && { id: found.id, name: found.name };
  }

  revise(id: string, change: (now: Character) => Partial<Character>): void {
    const now = Date.now();
    const revised = (item: Character) =>
      CHARACTER_FIELDS.revised(item, { ...item, ...change(item) }, now);
    this.edit([id], ifLive(revised));
  }

  /** Settles that someone who was guessed into the party belongs there. */
  confirm(id: string): void {
    const confirmed = (item: Character) => ({ ...item, isGuessed: undefined });
    this.edit([id], ifLive<Character>(confirmed));
  }

  /** Saves only what differs from the skills that were `opened`: another tab may have changed the rest. */
  saveSkills(id: string, edited: Skill[], opened: Skill[]): void {
    this.revise(id, (now) => withEditedSkills(now, edited, opened));
  }

  /** A numbered copy that was folded into its kind is not lost, and would only be folded again. */
  protected override isMissed({ into, item }: Deleted<Character>): boolean {
    return !(into && !item?.team && liveItem(this.entries.value.get(into))?.team === "foes");
  }

  /** A restored character is dated after its deletion, which other devices may have heard of. */
  override restore(ids: string[]): void {
    const now = Date.now();
    this.edit(ids, (entry) =>
      isDeleted(entry) && entry.item
        ? CHARACTER_FIELDS.revised(entry.item, entry.item, after(entry.deleted, now))
        : entry,
    );
  }

  /** The deletion itself is still remembered, for the sake of older backups. */
  override deleteForGood(ids: string[]): void {
    this.edit(ids, (entry) => (isDeleted(entry) ? { ...entry, item: undefined } : entry));
  }
}

export const CHARACTERS: Store<Character, Characters> = {
  Collection: Characters,
  noun: "character",
  since: 1,
  sharesDeletions: true,
  hasFields: (fields) =>
    isText(fields.name) &&
    unfitDetails(fields).length === 0 &&
    hasChanges(fields) &&
    Array.isArray(fields.skills) &&
    fields.skills.every(isSkill),
  exported: (character) => ({
    id: character.id,
    ...fieldsKept(character),
    ...marksOf(character),
    ...datesOf(character),
  }),
  merge: mergedCharacter,
};
