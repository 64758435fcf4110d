// Settings. Each is its own record, so that two tabs changing different ones both succeed.

import { computed } from "@preact/signals";
import { isGame, mechanicOf, playable } from "../engine/catalog";
import type { Game } from "../engine/shapes";
import { Collection, isText, isTime, type Stored } from "./collection";

export type Setting = Stored & { updated: number; value: unknown };

/** Each setting's values, the default first. */
const CHOICES = {
  odds: ["exact", "words", "none"],
  theme: ["auto", "light", "dark"],
  story: [true, false],
  awake: [false, true],
  game: playable.map(({ key }) => key),
} as const;

type Name = keyof typeof CHOICES;
type Value<Of extends Name> = (typeof CHOICES)[Of][number];

const optionsId = (key: string) => `options ${key}`;

export const settings = new Collection<Setting>("settings", ({ id, updated, value }) => {
  if (!isText(id) || !isTime(updated)) return false;
  if (!Object.hasOwn(CHOICES, id)) return isGame(value) && id === optionsId(value.key);
  return (CHOICES[id as Name] as readonly unknown[]).includes(value);
});

const stored = (id: string) => settings.items.value.get(id)?.value;
const save = (id: string, value: unknown) =>
  void settings.save([{ id, v: 1, updated: Date.now(), value }]);
const current = <Of extends Name>(name: Of) =>
  computed(() => (stored(name) ?? CHOICES[name][0]) as Value<Of>);

export const setting = {
  odds: current("odds"),
  theme: current("theme"),
  story: current("story"),
  awake: current("awake"),
  game: current("game"),
};

export const saveSetting: <Of extends Name>(name: Of, value: Value<Of>) => void = save;

/** A game under the options that this table last chose for it. */
export const savedGame = (key: string) =>
  (stored(optionsId(key)) ?? mechanicOf(key).opening.game) as Game;

export const saveGame = (game: Game) => save(optionsId(game.key), game);
