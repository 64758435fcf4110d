// Rows of buttons from which to choose a character, a skill or an amount.

import type { ComponentChildren } from "preact";
import { Button } from "../ui/controls";
import { SearchList } from "../ui/search-list";
import "./cast.css";

export type Choice = readonly [value: string, label: ComponentChildren];

type Props = {
  label: string;
  choices: readonly Choice[];
  /** Those that are ticked. With none given, each button is an action. */
  chosen?: (string | null)[];
  onChoose(value: string): void;
};

export function Choices({ label, choices, chosen, onChoose }: Props) {
  if (choices.length === 0) return null;
  return (
    <fieldset class="picker choice-row">
      <legend dir="auto">{label}</legend>
      {choices.map(([value, text]) => (
        <Button key={value} pressed={chosen?.includes(value)} onClick={() => onChoose(value)}>
          <bdi>{text}</bdi>
        </Button>
      ))}
    </fieldset>
  );
}

type SavedProps = Pick<Props, "onChoose"> & {
  from: "the party" | "the bestiary";
  characters: { id: string; name: string }[];
};

/** Saved characters to add by id, with a search if there are many. */
export function SavedChoices({ from, characters, onChoose }: SavedProps) {
  return (
    <SearchList items={characters} label={`Search ${from}`} textOf={({ name }) => name}>
      {(shown) => (
        <Choices
          label={`Add from ${from}`}
          choices={shown.map(({ id, name }) => [id, name])}
          onChoose={onChoose}
        />
      )}
    </SearchList>
  );
}
