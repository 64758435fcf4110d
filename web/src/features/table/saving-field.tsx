// A field that saves itself. It waits until the typing is done, so that the 15 on the way to 150
// is not taken for a health.

import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { Field, type FieldProps } from "../../ui/controls";
import { isTooLong } from "../../ui/words";

type Props = Omit<FieldProps, "onChange" | "onDone" | "error"> & {
  /** Says why a text cannot be saved, if it cannot. */
  problemWith?(text: string): string | undefined;
  onSave(text: string): void;
};

export function SavingField({ value, problemWith, onSave, ...field }: Props) {
  // Only what is being typed is held here, so the field follows a change made in another tab.
  const draft = useSignal<string | null>(null);
  const save = useRef(() => {});
  save.current = () => {
    const typed = draft.value;
    if (typed === null || problemWith?.(typed.trim())) return;
    if (field.longest && isTooLong(typed, field.longest)) return;
    draft.value = null;
    if (typed.trim() !== value) onSave(typed.trim());
  };
  // Back closes a sheet without leaving its field.
  useEffect(() => () => save.current(), []);
  return (
    <Field
      {...field}
      value={draft.value ?? value}
      error={draft.value === null ? undefined : problemWith?.(draft.value.trim())}
      onChange={(text) => (draft.value = text)}
      onDone={() => save.current()}
    />
  );
}
