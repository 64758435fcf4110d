// Says what an import did, from the records as they were before and after it.

import { counted, listed } from "../../ui/words";
import { type Character, type Skill, skillKey } from "../characters";
import type { Step } from "../collection";
import { isDeleted, liveItem, type Stored } from "../records";
import type { Steps } from "../storage";
import type { Backup } from "./read-file";

export type Report = { summary: string; details: string[] };

const MOST_REASONS = 5;

const isAdded = <Item extends Stored>({ before, after }: Step<Item>) =>
  !liveItem(before) && liveItem(after) !== undefined;

const isReplaced = <Item extends Stored>({ before, after }: Step<Item>) =>
  liveItem(before) && before !== after;

export function reportOf(
  { characters, rolls, settings, scenes, seals, unreadable }: Steps,
  file: Backup,
): Report {
  const inFile = new Set(file.characters.filter((it) => !isDeleted(it)).map(({ id }) => id));
  const edits = characters.flatMap(editsIn);
  const deletions = characters.flatMap(({ before, after }) =>
    isDeleted(after) ? (liveItem(before)?.name ?? []) : [],
  );
  const changedSettings = settings.filter(({ before, after }) => {
    const [old, now] = [liveItem(before), liveItem(after)];
    return old && JSON.stringify(old.value) !== JSON.stringify(now?.value);
  });
  const done = [
    told("Added #.", {
      character: characters.filter(isAdded).length,
      roll: rolls.filter(isAdded).length,
      setting: settings.filter(isAdded).length,
      scene: scenes.filter(isAdded).length,
      challenge: seals.filter(isAdded).length,
    }),
    told("Changed #.", {
      character: edits.length,
      setting: changedSettings.length,
      scene: scenes.filter(isReplaced).length,
      challenge: seals.filter(isReplaced).length,
    }),
    told("Deleted #, as the other device had.", { character: deletions.length }),
  ].flat();
  const left = [
    told("Left out # that you had deleted here.", {
      character: characters.filter(
        (it) => isDeleted(it.before) && isDeleted(it.after) && inFile.has(it.id),
      ).length,
      roll: rolls.filter(({ after }) => isDeleted(after)).length,
      scene: scenes.filter(({ after }) => isDeleted(after)).length,
    }),
    told("Kept # aside as unreadable.", { record: unreadable.filter(isAdded).length }),
    told("Had # aside already, still unreadable.", {
      record: unreadable.filter(({ before }) => before).length,
    }),
  ].flat();
  const reasons = file.unreadable.flatMap(({ why }) => why || []);
  const inherited = file.unreadable.length - reasons.length;
  if (reasons.length > MOST_REASONS)
    reasons.splice(MOST_REASONS, Infinity, `And ${reasons.length - MOST_REASONS} more.`);
  if (inherited)
    reasons.push(
      `${counted(inherited, "record")} could not be read where the file was made, nor here.`,
    );
  return {
    summary: [...(done.length ? done : ["Nothing in the file was new."]), ...left].join(" "),
    details: [...edits, ...deletions.map((name) => `${name}: deleted.`), ...reasons],
  };
}

/** The sentence with its counts in place of "#", or nothing if they are all 0. */
function told(sentence: string, counts: Record<string, number>): string[] {
  const some = Object.entries(counts).flatMap(([noun, count]) =>
    count ? counted(count, noun) : [],
  );
  return some.length ? [sentence.replace("#", listed(some))] : [];
}

const levelOf = ({ value, damage }: Skill) => (damage ? `${value} (damage ${damage})` : value);

function editsIn({ before, after }: Step<Character>): string[] {
  const [old, now] = [liveItem(before), liveItem(after)];
  if (!old || !now) return [];
  const levels = ({ skills }: Character) =>
    new Map(skills.map((it) => [skillKey(it), levelOf(it)]));
  const [had, has] = [levels(old), levels(now)];
  const edits = [
    ...(old.name === now.name ? [] : [`renamed from ${old.name}`]),
    ...(old.health === now.health
      ? []
      : [`health ${old.health ?? "none"} → ${now.health ?? "none"}`]),
    ...now.skills.flatMap((skill) => {
      const was = had.get(skillKey(skill));
      if (was === levelOf(skill)) return [];
      return `${skill.name} ${was ? `${was} → ${levelOf(skill)}` : `${levelOf(skill)} added`}`;
    }),
    ...old.skills.flatMap((skill) => (has.has(skillKey(skill)) ? [] : `${skill.name} deleted`)),
  ];
  return edits.length ? [`${now.name}: ${edits.join(", ")}.`] : [];
}
