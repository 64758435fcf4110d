// A game's rule options: the drawer, and the few that sit beside the sliders.

import { useId, useState } from "preact/hooks";
import type { Game } from "../../engine/api";
import { mechanicOf } from "../../engine/catalog";
import { Button, Segmented } from "../../ui/controls";
import { Sheet } from "../../ui/sheet";
import { SourceBadge } from "../badge";

type Props = { game: Game; onChoose(name: string, value: string | number): void };

export function ProminentOptions({ game, onChoose }: Props) {
  return mechanicOf(game.key)
    .options.filter(({ prominent }) => prominent)
    .map(({ name, label, choices }) => (
      <Segmented
        key={name}
        label={label}
        value={game.options[name] ?? ""}
        choices={choices.map((choice) => [choice.value, choice.label] as const)}
        onChange={(value) => onChoose(name, value)}
      />
    ));
}

export function OptionsButton({ game, onChoose, column }: Props & { column?: string }) {
  const [open, setOpen] = useState(false);
  const id = useId();
  const { title, options, opening } = mechanicOf(game.key);
  const inDrawer = options.filter(({ prominent }) => !prominent);
  const changed = inDrawer.filter(
    ({ name }) => game.options[name] !== opening.game.options[name],
  ).length;
  const label = `${column ? `${column}: ` : ""}Options${changed ? `, ${changed} changed` : ""}`;
  return (
    <>
      <Button icon="options" label={label} onClick={() => setOpen(true)}>
        <span class="when-alone">Options</span>
        {changed > 0 && <span class="count">{changed}</span>}
      </Button>
      {open && (
        <Sheet title={`${title} options`} onClose={() => setOpen(false)}>
          {inDrawer.map(({ name, label, choices }) => (
            <fieldset key={name} class="choices">
              <legend>{label}</legend>
              {choices.map((choice) => (
                <label key={choice.value}>
                  <input
                    type="radio"
                    name={id + name}
                    checked={game.options[name] === choice.value}
                    onChange={() => onChoose(name, choice.value)}
                  />
                  <span>
                    <b>{choice.label}</b> <SourceBadge source={choice.source} />
                    <small>{choice.meaning}</small>
                  </span>
                </label>
              ))}
            </fieldset>
          ))}
        </Sheet>
      )}
    </>
  );
}
