// The small controls that every view is built from.

import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { Icon, type IconName } from "./icon";
import { isTooLong } from "./words";

export type ButtonProps = {
  onClick?(): void;
  /** Makes it a link that looks like a button. */
  href?: string;
  icon?: IconName;
  /** Names a button that has no words of its own, or too few. */
  label?: string;
  /** A tool has its words small, under its icon. */
  kind?: "primary" | "quiet" | "tool";
  /** Makes it a choice, which is ticked while this is true. */
  pressed?: boolean;
  disabled?: boolean;
  children?: ComponentChildren;
};

/** With no `onClick` or `href`, it submits its form. */
export function Button(props: ButtonProps) {
  const { onClick, href, icon, label, kind = "", pressed, disabled, children } = props;
  const shared = { class: `button ${kind} ${children ? "" : "square"}`, "aria-label": label };
  const content = [icon && <Icon key="icon" name={icon} />, children];
  if (href)
    return (
      <a {...shared} href={href}>
        {content}
      </a>
    );
  return (
    <button
      {...shared}
      type={onClick ? "button" : "submit"}
      title={children ? undefined : label}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={onClick && (() => onClick())}
    >
      {content}
    </button>
  );
}

/** An icon with no frame round it. */
export const IconButton = (props: ButtonProps) => <Button kind="quiet" {...props} />;

/** The props that make a field or a row of choices read and write a signal. */
export const bound = <Value,>(state: Signal<Value>) => ({
  value: state.value,
  onChange: (next: Value) => (state.value = next),
});

/** Like `bound`, for one part of an object that a signal holds. */
export const boundPart = <Whole, Key extends keyof Whole>(state: Signal<Whole>, key: Key) => ({
  value: state.value[key],
  onChange: (next: Whole[Key]) => (state.value = { ...state.value, [key]: next }),
});

/** Lists each value with its label, in the order in which they are written. */
export const labelled = <Value extends string>(labels: Record<Value, string>) =>
  Object.entries(labels) as [Value, string][];

type SegmentedProps<Value> = {
  label: string;
  value: Value;
  choices: readonly (readonly [Value, string])[];
  onChange(value: Value): void;
  /** For a tap on the choice that is already made. */
  onRepeat?(value: Value): void;
};

export function Segmented<Value>(props: SegmentedProps<Value>) {
  const { label, value, choices, onChange, onRepeat } = props;
  const name = useId();
  return (
    <div class="segmented" role="radiogroup" aria-label={label}>
      {choices.map(([choice, text]) => (
        <label key={text}>
          <input
            type="radio"
            name={name}
            checked={choice === value}
            onChange={() => onChange(choice)}
            onClick={() => choice === value && onRepeat?.(choice)}
          />
          <span>{text}</span>
        </label>
      ))}
    </div>
  );
}

export type FieldProps = {
  label: string;
  value: string;
  onChange(value: string): void;
  /** Called on Enter, or on leaving the field. */
  onDone?(): void;
  error?: string;
  placeholder?: string;
  keys?: "numeric" | "decimal";
  autoFocus?: boolean;
  /** The most characters allowed. Longer text gets an error, and is never cut. */
  longest?: number;
  /** Makes it a box of several lines, which grows with its text. */
  isLong?: boolean;
};

export function Field(props: FieldProps) {
  const { label, value, onChange, onDone, error, placeholder, keys, autoFocus, longest } = props;
  const id = useId();
  const Input = (props.isLong ? "textarea" : "input") as "input";
  const problem =
    longest && isTooLong(value, longest) ? `Too long: use up to ${longest} characters.` : error;
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <Input
        id={id}
        type={props.isLong ? undefined : "text"}
        dir="auto"
        value={value}
        placeholder={placeholder}
        inputMode={keys}
        autocomplete="off"
        autofocus={autoFocus}
        aria-invalid={Boolean(problem)}
        aria-describedby={problem ? `${id}-problem` : undefined}
        onInput={(event) => onChange(event.currentTarget.value)}
        onChange={onDone}
      />
      <Problem id={`${id}-problem`} text={problem} />
    </div>
  );
}

export function Problem({ text, id }: { text?: string; id?: string }) {
  return text ? (
    <p class="problem" id={id} role="alert">
      {text}
    </p>
  ) : null;
}

/** Gives the list without the item if it has it, and otherwise with it. */
export const toggled = <Item,>(list: Item[], item: Item) =>
  list.includes(item) ? list.filter((other) => other !== item) : [...list, item];

type ToggleProps = {
  checked: boolean;
  onChange(checked: boolean): void;
  children: ComponentChildren;
};

export function Toggle({ checked, onChange, children }: ToggleProps) {
  return (
    <label class="toggle">
      <input
        type="checkbox"
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>{children}</span>
    </label>
  );
}

export function Form({ onSubmit, children }: { onSubmit(): void; children: ComponentChildren }) {
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}

type MenuItemProps = Pick<ButtonProps, "onClick" | "href" | "icon" | "children"> & {
  title?: string;
  /** An arrow shows that it leads to another view. */
  hasArrow?: boolean;
};

/** One row of a `<ul class="menu">`, with `children` in small under its title. */
export function MenuItem({ title, icon, href, onClick, hasArrow = true, children }: MenuItemProps) {
  const Tag = href ? "a" : "button";
  return (
    <li>
      <Tag href={href} type={href ? undefined : "button"} onClick={onClick}>
        {icon && <Icon name={icon} />}
        <span class="grow">
          <b dir="auto">{title}</b> <small>{children}</small>
        </span>
        {hasArrow && <Icon name="right" />}
      </Tag>
    </li>
  );
}
