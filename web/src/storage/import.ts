// Merges an export file into what is here: all of it, or on any fault none of it.

import { ask, inBatches, type Watching } from "../engine/ask";
import { catalog, mechanicOf } from "../engine/catalog";
import { counted, isTooLong } from "../ui/words";
import { type Character, characters, withSkills } from "./characters";
import { type Collection, isText, isTime, type Stored } from "./collection";
import { causeOf, write } from "./database";
import { loadEverything } from "./export";
import { type HistoryEntry, rolls } from "./history";
import { type Entry, readExportFile } from "./import-file";
import { settings } from "./settings";

const A_TIME = "a time like 2026-01-31T20:00:00Z";

/** Says what was added. */
export async function importFile(file: Blob, watching: Watching): Promise<string> {
  const data = await readExportFile(file);
  await loadEverything();
  const theirCharacters = checked(characters, data.characters, "Character");
  const theirSettings = checked(settings, data.settings, "Setting");
  await checkSkills(theirCharacters);
  const newRolls = await readRolls(data.rolls, watching);

  const newCharacters = theirCharacters.flatMap(mergedCharacter);
  const newSettings = theirSettings.filter(
    ({ id, updated }) => updated > (settings.items.value.get(id)?.updated ?? 0),
  );
  const isKept = await write(async (transaction) => {
    const putAll = <Item extends Stored>(into: Collection<Item>, items: Item[]) =>
      inBatches(items, async (batch) => {
        await Promise.all(batch.map((item) => into.put(transaction, item)));
      });
    await putAll(characters, newCharacters);
    await putAll(rolls, newRolls);
    await putAll(settings, newSettings);
  }).catch((error) => {
    throw new Error(causeOf(error));
  });
  if (!isKept) throw new Error(causeOf(undefined));
  characters.announce(newCharacters, []);
  rolls.announce(newRolls, []);
  settings.announce(newSettings, []);

  const left = data.unreadable.length;
  return (
    `Imported ${counted(newCharacters.length, "character")}, ${counted(newRolls.length, "roll")} and ${counted(newSettings.length, "setting")} that were not here already.` +
    (left ? ` The file also holds ${counted(left, "unreadable record")}, so keep it.` : "")
  );
}

/** Only ISO 8601 with a zone, since browsers guess differently at any other date. */
function timeOf(text: unknown): number {
  return isText(text) && /^\d{4}-\d\d-\d\dT.+(Z|[+-]\d\d:\d\d)$/.test(text)
    ? Date.parse(text)
    : Number.NaN;
}

function checked<Item extends Stored>(into: Collection<Item>, entries: Entry[], noun: string) {
  const items = entries.map((entry, at) => {
    const item = { ...entry, v: 1, updated: timeOf(entry.updated) };
    if (!isTime(item.updated)) throw new Error(`${noun} ${at + 1} lacks ${A_TIME} in "updated".`);
    if (!into.isItem(item)) throw new Error(`${noun} ${at + 1} has a missing or mistyped field.`);
    return item as Item;
  });
  return [...new Map(items.map((item) => [item.id, item])).values()];
}

async function checkSkills(theirs: Character[]): Promise<void> {
  for (const [at, { name, skills }] of theirs.entries()) {
    if (
      [name, ...skills.map((skill) => skill.name)].some((text) =>
        isTooLong(text, catalog.longestName),
      )
    ) {
      throw new Error(`Character ${at + 1} has a name of over ${catalog.longestName} characters.`);
    }
    for (const skill of skills) {
      const game = mechanicOf(skill.game).opening.game;
      await ask("side", { game, parts: [skill.value], field: `${name}'s ${skill.name}` });
    }
  }
}

async function readRolls(entries: Entry[], watching: Watching): Promise<HistoryEntry[]> {
  const listed = entries.map(({ id, time, link, shared }, at) => {
    if (!isText(id) || !isText(link) || !isTime(timeOf(time))) {
      throw new Error(`Roll ${at + 1} lacks an id, a link, or ${A_TIME}.`);
    }
    return { at, link, kept: { id, v: 1 as const, time: timeOf(time), shared: shared === true } };
  });
  const found = new Map<string, HistoryEntry>();
  const work = async (batch: typeof listed) => {
    const records = await ask("records", { links: batch.map(({ link }) => link) });
    for (const [place, { at, kept }] of batch.entries()) {
      const record = records[place];
      if (!record || "problem" in record) throw new Error(`Roll ${at + 1}: ${record?.problem}`);
      if (!rolls.items.value.has(kept.id)) found.set(kept.id, { ...record, ...kept });
    }
  };
  const unseen = listed.filter(({ link, kept }) => rolls.items.value.get(kept.id)?.link !== link);
  await inBatches(unseen, work, watching);
  return [...found.values()];
}

/** The newer copy wins where the two differ, and no skill of either is lost. */
function mergedCharacter(theirs: Character): Character[] {
  const ours = characters.items.value.get(theirs.id);
  if (!ours) return [theirs];
  if (theirs.updated > ours.updated) {
    return [{ ...theirs, skills: withSkills(ours.skills, theirs.skills) }];
  }
  const skills = withSkills(theirs.skills, ours.skills);
  return skills.length > ours.skills.length ? [{ ...ours, skills }] : [];
}
