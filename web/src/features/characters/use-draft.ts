// What has been typed of a character, as Python reads it, and saving that.

import { figureIn } from "../../cast/figures";
import { ownCharacterId } from "../../cast/own-character";
import type { CastCharacter, Skill } from "../../python/api";
import { catalog } from "../../python/catalog";
import { useAnswer, useKept, useServices } from "../../services/use-services";
import {
  DETAIL_RULES,
  DETAILS,
  type Enlisted,
  isName,
  memberOf,
} from "../../storage/stores/character";

/** Whom the form is about. With no `id` they are new, and `start` is blank or someone to copy. */
export type Subject = { id?: string; start: Enlisted };

type TextField = "name" | "health" | "armour" | "attack" | "defense" | "note";

/** It holds only what was touched, so that the rest follows any edit in another tab. */
type Draft = Partial<Record<TextField, string>> & {
  /** The skills as typed, by game. */
  lines?: Record<string, string>;
  /** The skills that those lines began as. */
  opened?: Skill[];
  meanings?: Record<string, string>;
  isOwn?: boolean;
};

export type CharacterDraft = ReturnType<typeof useDraft>;

export function useDraft({ id, start }: Subject) {
  const services = useServices();
  const { characters, settings } = services.storage;
  const ownId = ownCharacterId(services);
  const whose = id ?? `${start.team} ${start.name}`;
  const kept = useKept<Draft>(`character draft ${whose}`, {});
  const draft = kept.value;
  const { lines = {}, opened = start.skills, meanings = {} } = draft;
  const change = (typed: Draft) => (kept.value = { ...kept.value, ...typed });
  const textOf = (field: TextField) => draft[field] ?? `${start[field] || ""}`;
  const isOwn = draft.isOwn ?? (id !== undefined && characters.heirOf(ownId.value) === id);

  const [name, note] = [textOf("name").trim(), textOf("note").trim()];
  const [health, armour] = [
    figureIn(textOf("health"), "health"),
    figureIn(textOf("armour"), "armour"),
  ];
  const problems: Partial<Record<TextField, string>> = {};
  const namesake = name === start.name && id ? undefined : characters.named(name);
  if (namesake && namesake.id !== id) problems.name = `You already have ${namesake.name}.`;
  if (health === undefined) problems.health = `Use ${DETAIL_RULES.health.allowed}.`;
  if (armour === undefined) problems.armour = `Use ${DETAIL_RULES.armour.allowed}.`;
  if (!DETAIL_RULES.note.isFit(note))
    problems.note = `Too long to save: use ${DETAIL_RULES.note.allowed}.`;

  // The skills are read even while another field is unfit.
  const member = memberOf({
    ...start,
    name: isName(name) ? name : "Unnamed",
    skills: opened,
    health,
    armour,
    attack: textOf("attack"),
    defense: textOf("defense"),
    note: problems.note ? "" : note,
  });
  const typedLines = Object.entries(lines).map(([key, text]) => ({
    game: settings.savedGame(key),
    text,
  }));
  const question = { member, lines: typedLines, meanings };
  const reading = useAnswer("typed_character", question);
  const written = useAnswer("skill_lines", { member: { name: "Unnamed", skills: opened } });

  function store(typed: CastCharacter): string {
    if (!id) return characters.create({ ...typed, team: start.team });
    const fields = (["name", ...DETAILS] as const).filter((it) => it !== "team" && it !== "isAway");
    const changed = fields.filter((field) => (typed[field] || "") !== (start[field] || ""));
    characters.saveSkills(id, typed.skills, opened);
    characters.revise(id, () => Object.fromEntries(changed.map((field) => [field, typed[field]])));
    return id;
  }

  /** Rejects with the cause if anything typed would be lost. */
  async function save(): Promise<void> {
    if (!isName(name)) throw new Error(`Give a name of up to ${catalog.longestName} characters.`);
    if (Object.keys(problems).length > 0) throw new Error("Put right what is marked first.");
    const { character, doubts } = await services.engine.ask("typed_character", question);
    if (doubts.some((doubt) => doubt.isLeftOut))
      throw new Error("Part of the skills would be left out. Put it right first.");
    // Another tap may have saved it meanwhile, or more may have been typed.
    if (kept.peek() !== draft) throw new Error("Something changed while saving. Tap Done again.");
    const savedId = store(character);
    if (isOwn) ownId.value = savedId;
    else if (draft.isOwn === false && characters.heirOf(ownId.value) === savedId) ownId.value = "";
    kept.value = {};
    void services.device.askToPersist();
  }

  return {
    typed: draft,
    reading,
    isOwn,
    isTouched: Object.keys(draft).length > 0,
    /** The games in which there is a line of skills. */
    games: [...opened.map(({ game }) => game), ...Object.keys(lines)],
    /** Until Python has written the saved skills out, there is nothing to edit. */
    hasLines: opened.length === 0 || written.value !== undefined,
    /** The props of one field. */
    field: (field: TextField) => ({
      value: textOf(field),
      error: problems[field],
      onChange: (text: string) => change({ [field]: text }),
    }),
    line: (game: string) => ({
      value: lines[game] ?? written.value?.[game] ?? "",
      onChange: (text: string) => change({ lines: { ...lines, [game]: text }, opened }),
    }),
    giveMeaning: (label: string, meaning: string) =>
      change({ meanings: { ...meanings, [label]: meaning } }),
    setOwn: (is: boolean) => change({ isOwn: is }),
    discard: () => (kept.value = {}),
    save,
  };
}
