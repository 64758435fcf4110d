import { useEffect, useRef, useState } from "preact/hooks";
import { catalog } from "../python/catalog";
import { isHealth } from "../storage/stores/character";
import { Field } from "../ui/controls";

type HealthFieldProps = {
  label: string;
  health?: number;
  canBeEmpty?: boolean;
  onSave(health?: number): void;
};

/** It saves once the typing is done, so that the 15 on the way to 150 is not taken for a health. */
export function HealthField({ label, health, canBeEmpty, onSave }: HealthFieldProps) {
  const [typed, type] = useState<string>();
  const digits = typed?.normalize("NFKC").trim() ?? "";
  const isFit = digits ? /^\d+$/.test(digits) && isHealth(Number(digits)) : canBeEmpty;
  const save = useRef(() => {});
  save.current = () => {
    if (typed === undefined || !isFit) return;
    save.current = () => {};
    onSave(Number(digits) || undefined);
    type(undefined);
  };
  // Back closes a sheet without leaving its field.
  useEffect(() => () => save.current(), []);
  return (
    <Field
      label={label}
      keys="numeric"
      value={typed ?? `${health ?? ""}`}
      error={typed === undefined || isFit ? undefined : `Use 1 to ${catalog.mostHealth}.`}
      onChange={type}
      onDone={() => save.current()}
    />
  );
}
