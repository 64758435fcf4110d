// Reads the characters of an export file, and words what that changes.

import { Refusal, type Skill } from "../../python/api";
import { catalog, mechanicOf } from "../../python/catalog";
import type { Ask } from "../../python/queue";
import { mergeableIn } from "../backup/format";
import { isText, liveItem } from "../records";
import { type FileRecord, type Importing, readEach, withOwnIds } from "../store";
import {
  type Character,
  DETAIL_RULES,
  detailsFrom,
  isName,
  isSkill,
  marksOf,
  skillKey,
  unfitDetails,
} from "./character";
import { editsIn } from "./character-edits";
import { versioned } from "./character-merge";

export const CHARACTER_IMPORT: Importing<Character> = {
  read: readCharacters,
  isChanged: (old, now) => editsIn(old, now).length > 0,
  describe({ before, after }) {
    const [old, now] = [liveItem(before), liveItem(after)];
    if (!old) return [];
    const edits = now ? editsIn(old, now) : ["deleted"];
    return edits.length ? [`${(now ?? old).name}: ${edits.join(", ")}.`] : [];
  },
};

async function readCharacters(found: FileRecord[], { ask }: { ask: Ask }): Promise<Character[]> {
  const read = (some: FileRecord[]) => readEach(some, (_, fields) => characterIn(fields, ask));
  const listed = await read(found.filter((record) => !record.isRecovered));
  // A recovered character may be an older copy of another, so it merges whatever its name.
  const recovered = await read(found.filter((record) => record.isRecovered));
  return [...withOwnIds(listed, (a, b) => a.name === b.name), ...recovered];
}

/** Keeps the skills that can be read. If any cannot, the whole record is also set aside. */
async function characterIn({ fields, setAside }: FileRecord, ask: Ask): Promise<Character> {
  const dated = mergeableIn(fields);
  const { name } = fields;
  if (!isText(name) || !isName(name))
    throw new Error(`It lacks a name of up to ${catalog.longestName} characters.`);
  const skills: Skill[] = [];
  const faults: string[] = [];
  for (const skill of [fields.skills ?? []].flat()) {
    const fault = await faultIn(skill, skills, ask);
    const { name, game, value, damage } = Object(skill);
    if (!fault) skills.push({ name, game, value, ...(damage && { damage }) });
    else {
      faults.push(fault);
      // Otherwise it would read as a skill that had been deleted.
      delete dated.changes?.[skillKey({ name, game })];
    }
  }
  const unfit = unfitDetails(fields);
  for (const detail of unfit) {
    const called = detail.charAt(0).toUpperCase() + detail.slice(1);
    faults.push(`${called} is not ${DETAIL_RULES[detail].allowed}.`);
    delete dated.changes?.[detail];
  }
  const details = detailsFrom((detail) => !unfit.includes(detail) && fields[detail]);
  if (faults.length) setAside(`${faults.join(" ")} The rest was read.`);
  return versioned({ ...dated, name, skills, ...details, ...marksOf(fields) });
}

async function faultIn(skill: unknown, others: Skill[], ask: Ask): Promise<string> {
  if (!isSkill(skill) || !isName(skill.name)) return "A skill lacks a name, a game or a level.";
  if (others.some((other) => skillKey(other) === skillKey(skill)))
    return `${skill.name} is there twice.`;
  const { game } = mechanicOf(skill.game).opening;
  const fault = (text: string, asking: Promise<unknown>) =>
    asking.then(
      () => "",
      (error) => `${skill.name} cannot ${error instanceof Refusal ? text : "be checked"}.`,
    );
  const { value, damage } = skill;
  const wrong = await fault(`be ${value}`, ask("side", { game, text: value }));
  return wrong || !damage ? wrong : fault(`deal ${damage}`, ask("stored_damage", { text: damage }));
}
