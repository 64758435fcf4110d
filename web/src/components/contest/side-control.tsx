// One side's slider, − and + buttons, typed value, and modifier or rank.

import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { ROLE_NAMES, type Role } from "../../engine/api";
import { type ContestModel, typedSide } from "../../model/contest";
import { Button, Problem } from "../../ui/controls";
import { capitalised, withSign } from "../../ui/words";

type Props = {
  model: ContestModel;
  side: Role;
  /** Tells this contest's controls from another's on the same view. */
  column?: string;
  /** In place of the plain "Actor" or "Opponent". */
  heading?: ComponentChildren;
};

export function SideControl({ model, side: role, column, heading }: Props) {
  const side = model.setup.value[role];
  const { scale } = model.summary.value;
  const error = model.error.value?.field === role ? model.error.value.message : undefined;
  const who = column ? `${column}: ${role}` : ROLE_NAMES[role];
  const problemId = useId();

  function set(level: number, modifier = side.modifier) {
    model.setSide(role, { text: typedSide(scale, level, modifier), level, modifier });
  }
  const reach = Math.min(side.level, scale.everydayHigh) - scale.low;
  const modifiers = Array.from(
    { length: 2 * scale.modifierLimit + 1 },
    (_, at) => scale.modifierLimit - at,
  );

  return (
    <div class={`side ${role}`}>
      <div class="side-row">
        {heading ?? (
          <span class="side-name">
            <bdi>{side.name || ROLE_NAMES[role]}</bdi>
          </span>
        )}
        {scale.modifierLimit > 0 && (
          <select
            aria-label={`${who} modifier`}
            value={side.modifier}
            onChange={(event) => set(side.level, Number(event.currentTarget.value))}
          >
            {modifiers.map((modifier) => (
              <option key={modifier} value={modifier}>
                {modifier ? `${withSign(modifier)} each` : "no mod"}
              </option>
            ))}
          </select>
        )}
        {scale.ranks.length > 0 && (
          <select
            aria-label={`${who} rank`}
            value={scale.ranks.find(({ level }) => level === side.level)?.name ?? ""}
            onChange={(event) => {
              const rank = scale.ranks.find(({ name }) => name === event.currentTarget.value);
              if (rank) model.setSide(role, { text: rank.name, level: rank.level });
            }}
          >
            <option value="" disabled>
              Rank…
            </option>
            {scale.ranks.map(({ name }) => (
              <option key={name} value={name}>
                {capitalised(name)}
              </option>
            ))}
          </select>
        )}
        <TypedSide
          model={model}
          side={role}
          label={`${who} ${scale.noun}, typed`}
          problemId={error && problemId}
        />
      </div>
      <div class="side-row">
        <Button
          icon="minus"
          label={`${who} ${scale.noun}: one less`}
          disabled={side.level <= scale.low}
          onClick={() => set(side.level - 1)}
        />
        <input
          type="range"
          data-testid={column ? undefined : `${role}-slider`}
          aria-label={`${who} ${scale.noun}`}
          aria-valuetext={side.text}
          min={scale.low}
          max={scale.everydayHigh}
          value={side.level}
          style={{ "--filled": reach / (scale.everydayHigh - scale.low) }}
          onInput={(event) => set(event.currentTarget.valueAsNumber)}
        />
        <Button
          icon="plus"
          label={`${who} ${scale.noun}: one more`}
          disabled={side.level >= scale.high}
          onClick={() => set(side.level + 1)}
        />
      </div>
      <Problem id={problemId} text={error} />
    </div>
  );
}

type TypedProps = { model: ContestModel; side: Role; label: string; problemId?: string };

/** Shows what is being typed, and otherwise the side's clean form. */
function TypedSide({ model, side: role, label, problemId }: TypedProps) {
  const [editing, setEditing] = useState(false);
  const { text, level } = model.setup.value[role];
  const { scale, [role]: read } = model.summary.value;
  const isRank = scale.ranks.some(({ name }) => name === text);
  const clean = model.isCurrent.value ? read.text : isRank ? typedSide(scale, level, 0) : text;
  return (
    <input
      type="text"
      class="side-value"
      aria-label={label}
      aria-invalid={Boolean(problemId)}
      aria-describedby={problemId}
      autocomplete="off"
      autocapitalize="none"
      spellcheck={false}
      value={editing ? text : clean}
      onFocus={(event) => event.currentTarget.select()}
      onBlur={() => setEditing(false)}
      onInput={(event) => {
        setEditing(true);
        model.setSide(role, { text: event.currentTarget.value });
      }}
    />
  );
}
