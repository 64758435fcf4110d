// The small pickers that the Table's sheets are made of.

import type { ComponentChildren } from "preact";
import type { BoardMember } from "../../python/api";
import { Button } from "../../ui/controls";
import { withMinus } from "../../ui/words";

export type PickerChoice = readonly [value: string, label: ComponentChildren];

type Props = {
  label: string;
  choices: readonly PickerChoice[];
  /** Those that are ticked. With none given, each button is an action. */
  chosen?: (string | null)[];
  onChoose(value: string): void;
};

export function Choices({ label, choices, chosen, onChoose }: Props) {
  return (
    <fieldset class="picker scene-picker">
      <legend dir="auto">{label}</legend>
      {choices.map(([value, text]) => (
        <Button key={value} pressed={chosen?.includes(value)} onClick={() => onChoose(value)}>
          <bdi>{text}</bdi>
        </Button>
      ))}
    </fieldset>
  );
}

export const skillChoices = ({ skills }: BoardMember): PickerChoice[] =>
  skills.map(({ name, value }) => [name, withMinus(`${name} ${value}`)]);

export const withHealth = ({ name, health, isDown }: BoardMember): PickerChoice => [
  name,
  <>
    {name} <small>{isDown ? "down" : health && `♥\ufe0e${health}`}</small>
  </>,
];
