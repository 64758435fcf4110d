// A game's rule options.

import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import type { Game, Option, Source } from "../../python/api";
import { mechanicOf } from "../../python/catalog";
import { Button, Segmented } from "../../ui/controls";
import { Sheet } from "../../ui/sheet";
import "./controls.css";

type Props = {
  game: Game;
  onChoose(name: string, value: string | number): void;
  /** What the last change of die did to the sides. */
  dieChanged?: string;
  /** Goes above the options. */
  children?: ComponentChildren;
};

export function OptionsButton({ column, ...sheet }: Props & { column?: string }) {
  const { game } = sheet;
  const [open, setOpen] = useState(false);
  const { options, opening } = mechanicOf(game.key);
  const changed = options.filter(
    ({ name, prominent }) => !prominent && game.options[name] !== opening.game.options[name],
  ).length;
  const die = options.flatMap(({ name, prominent, choices }) =>
    prominent ? (choices.find(({ value }) => value === game.options[name])?.label ?? []) : [],
  );
  const label = `${[...die, "Options"].join(" ")}${changed ? `, ${changed} changed` : ""}`;
  return (
    <>
      <Button
        kind="tool"
        icon={die.length ? undefined : "options"}
        label={column ? `${column}: ${label}` : label}
        onClick={() => setOpen(true)}
      >
        {die.length > 0 && <b class="die-name">{die.join(" ")}</b>}{" "}
        <span>Options {changed > 0 && <span class="count">{changed}</span>}</span>
      </Button>
      {open && <OptionsSheet {...sheet} onClose={() => setOpen(false)} />}
    </>
  );
}

export function OptionsSheet(props: Props & { onClose(): void }) {
  const { game, onChoose, dieChanged, children, onClose } = props;
  const { title, options } = mechanicOf(game.key);
  const prominentFirst = [...options].sort((a, b) => Number(b.prominent) - Number(a.prominent));
  return (
    <Sheet title={`${title} options`} onClose={onClose}>
      {children}
      {prominentFirst.map((option) => (
        <Choices
          key={option.name}
          option={option}
          chosen={game.options[option.name]}
          effect={dieChanged}
          onChoose={(value) => onChoose(option.name, value)}
        />
      ))}
    </Sheet>
  );
}

type ChoicesProps = {
  option: Option;
  chosen?: string | number;
  /** Said under the choice of die. */
  effect?: string;
  onChoose(value: string | number): void;
};

function Choices({ option, chosen, effect, onChoose }: ChoicesProps) {
  const { label, prominent, choices } = option;
  const id = useId();
  if (prominent) {
    const short = choices.map((choice) => [choice.value, choice.label] as const);
    const now = choices.find(({ value }) => value === chosen);
    return (
      <>
        <Segmented label={label} value={chosen ?? ""} choices={short} onChange={onChoose} />
        <p class="hint">
          {now && <SourceBadge source={now.source} />} {now?.meaning}{" "}
          <b class="die-effect" role="status">
            {effect}
          </b>
        </p>
      </>
    );
  }
  return (
    <fieldset class="choices">
      <legend>{label}</legend>
      {choices.map((choice) => (
        <label key={choice.value}>
          <input
            type="radio"
            name={id}
            checked={chosen === choice.value}
            onChange={() => onChoose(choice.value)}
          />
          <span>
            <b>{choice.label}</b> <SourceBadge source={choice.source} />
            <small>{choice.meaning}</small>
          </span>
        </label>
      ))}
    </fieldset>
  );
}

const SOURCES: Record<Source, string> = {
  rule: "Designer's rule",
  ruling: "Our ruling",
  variant: "Variant",
  "house rule": "Our house rule",
};

export function SourceBadge({ source }: { source: Source }) {
  return (
    <span class="badge" data-source={source}>
      {SOURCES[source]}
    </span>
  );
}
