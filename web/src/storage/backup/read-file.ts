// Reads an export file record by record. What cannot be read is set aside, and stops nothing.

import { catalog, mechanicOf } from "../../engine/catalog";
import { type Ask, inBatches } from "../../engine/queue";
import { Refusal } from "../../engine/refusal";
import type { Watching } from "../../ui/use-work";
import {
  type Character,
  isHealth,
  isName,
  isSkill,
  needsVersion3,
  type Skill,
  skillKey,
} from "../characters";
import type { Dated } from "../documents";
import { hasChanges, type Mergeable } from "../merge";
import { type Deleted, type HasFields, isText, type Unreadable } from "../records";
import type { KeptRoll } from "../rolls";
import { isScene, type Scene } from "../scenes";
import { isSeal, type KeptSeal } from "../seals";
import { isSetting, type Setting } from "../settings";
import { exported } from "./export";
import { FORMAT, NEWEST_VERSION, timeIn } from "./format";

const LARGEST_FILE_MB = 500;
const NOUNS = {
  characters: "Character",
  deleted_characters: "Deleted character",
  rolls: "Roll",
  settings: "Setting",
  scenes: "Scene",
  seals: "Challenge",
};

type List = keyof typeof NOUNS;
type Fields = Record<string, unknown>;
/**
 * A record of the file. `fields` is what to read, and `record` what to keep if that fails.
 * One with no `name` was already unreadable where the file was made.
 */
type Found = Unreadable & { name?: string; fields: Fields };
type ListedRoll = Pick<KeptRoll, "id" | "v" | "time" | "link" | "shared">;

export type Backup = {
  characters: (Character | Deleted<Character>)[];
  /** Read from what was unreadable. These may be older copies of the above. */
  recoveredCharacters: Character[];
  rolls: KeptRoll[];
  settings: Setting[];
  scenes: Scene[];
  seals: KeptSeal[];
  unreadable: (Unreadable & { why: string })[];
};

/** `known` gives a roll that is here already, which spares Python from reading it again. */
export async function readBackup(
  file: Blob,
  ask: Ask,
  known: (id: string) => KeptRoll | undefined,
  watching: Watching,
): Promise<Backup> {
  const records = recordsIn(await outlineOf(file, ask));
  const backup: Backup = {
    characters: [],
    recoveredCharacters: [],
    rolls: [],
    settings: [],
    scenes: [],
    seals: [],
    unreadable: [],
  };
  const setAside = ({ store, record, name }: Found, why: string) =>
    backup.unreadable.push({ store, record, why: name ? `${name}: ${why}` : "" });
  const unseen: [Found, ListedRoll][] = [];

  for (const found of records) {
    const { store, fields } = found;
    try {
      if (store === "rolls") {
        const roll = rollIn(fields);
        const here = known(roll.id);
        if (here?.link === roll.link) backup.rolls.push({ ...here, ...roll });
        else unseen.push([found, roll]);
      } else if (store === "characters") {
        const [character, faults] = await characterIn(fields, ask);
        (found.name ? backup.characters : backup.recoveredCharacters).push(character);
        if (faults.length) setAside(found, `${faults.join(" ")} The rest was read.`);
      } else if (store === "deleted_characters") {
        backup.characters.push({ id: idIn(fields), v: 2, deleted: timeIn(fields.at) });
      } else if (store === "settings") backup.settings.push(settingIn(fields));
      else if (store === "scenes") backup.scenes.push(wholeIn(fields, isScene));
      else if (store === "seals") backup.seals.push(wholeIn(fields, isSeal));
      else setAside(found, "This version has no such records.");
    } catch (error) {
      setAside(found, (error as Error).message);
    }
  }

  await inBatches(unseen, watching, async (batch, watchingBatch) => {
    const read = await ask("records", { links: batch.map(([, { link }]) => link) }, watchingBatch);
    for (const [at, [found, roll]] of batch.entries()) {
      const record = read[at];
      if (record && "link" in record) backup.rolls.push({ ...roll, ...record });
      else setAside(found, record?.problem ?? "");
    }
  });
  return backup;
}

async function outlineOf(file: Blob, ask: Ask): Promise<Fields> {
  if (file.size > LARGEST_FILE_MB * 1e6) {
    const size = Math.ceil(file.size / 1e6);
    throw new Error(`The file is ${size} MB, and no export is over ${LARGEST_FILE_MB} MB.`);
  }
  const attachment = new Uint8Array(await file.arrayBuffer());
  const outline = Object(await ask("read_file", {}, { attachment }));
  const version = Number(outline.version);
  if (outline.format !== FORMAT || !Number.isInteger(version) || version < 1)
    throw new Error("The file is not an export from High Roll & Tales.");
  if (version > NEWEST_VERSION)
    throw new Error("The file is from a newer version. Update the app, then import it.");
  return outline;
}

function recordsIn(outline: Fields): Found[] {
  const list = (name: string): unknown[] => [outline[name] ?? []].flat();
  const listed = (Object.keys(NOUNS) as List[]).flatMap((store) =>
    list(store).map((record, at) => {
      return { store, record, fields: Object(record), name: `${NOUNS[store]} ${at + 1}` };
    }),
  );
  // What the file's writer could not read, this build may.
  const secondChances = list("unreadable").map((entry) => {
    const { store, record = entry } = Object(entry);
    return { store: String(store), record, fields: asExported(store, record) };
  });
  return [...listed, ...secondChances];
}

/** An unreadable record may be as it was stored, with a version and its times as numbers. */
function asExported(store: keyof typeof exported, record: unknown): Fields {
  const fields = Object(record);
  try {
    return "v" in fields ? ([1, 2, 3].includes(fields.v) ? exported[store](fields) : {}) : fields;
  } catch {
    return {};
  }
}

function idIn({ id }: Fields): string {
  if (!isText(id) && !Number.isInteger(id)) throw new Error("It has no id that can be read.");
  return String(id);
}

function mergeableIn(fields: Fields): Mergeable {
  const [id, updated] = [idIn(fields), timeIn(fields.updated)];
  if (!fields.changes) return { id, v: 1, updated };
  const changes = Object.entries(fields.changes).map(([name, change]) => {
    return [name, { at: timeIn(change?.at), was: change?.was }];
  });
  const dated = { id, v: 2 as const, updated, changes: Object.fromEntries(changes) };
  if (!hasChanges(dated)) throw new Error("Its list of changes cannot be read.");
  return dated;
}

function rollIn(fields: Fields): ListedRoll {
  const [id, time, { link, shared }] = [idIn(fields), timeIn(fields.time), fields];
  if (!isText(link)) throw new Error("It has no link.");
  return { id, v: 1, time, link, shared: shared === true };
}

function wholeIn<Item extends Dated>(fields: Fields, isWhole: HasFields): Item {
  if (!isWhole(fields)) throw new Error("A part of it is missing, or cannot be read.");
  return { ...fields, id: idIn(fields), v: 1, updated: timeIn(fields.updated) } as Item;
}

function settingIn(fields: Fields): Setting {
  const setting = { ...mergeableIn(fields), value: fields.value };
  if (!isSetting(setting)) throw new Error("This version has no such setting or value.");
  return setting;
}

/** With the skills that can be read, and what is wrong with each of the others. */
async function characterIn(fields: Fields, ask: Ask): Promise<[Character, string[]]> {
  const [dated, { name }] = [mergeableIn(fields), fields];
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
      // Or it would read as a skill that had been deleted.
      delete dated.changes?.[skillKey({ name, game })];
    }
  }
  const { health } = fields;
  if (health !== undefined && !isHealth(health)) {
    faults.push(`Health is not from 1 to ${catalog.mostHealth}.`);
    delete dated.changes?.health;
  }
  const character = { ...dated, name, skills, ...(isHealth(health) && { health }) };
  return [needsVersion3(character) ? { ...character, v: 3 } : character, faults];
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
  return wrong || !damage ? wrong : fault(`deal ${damage}`, ask("read_damage", { text: damage }));
}
