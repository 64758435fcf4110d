import { useState } from "preact/hooks";
import { useServices } from "../../components/services";
import { catalog } from "../../engine/catalog";
import { type Character, isHealth } from "../../storage/characters";
import { Field } from "../../ui/controls";

/** Saved as it is typed, whenever it is a health or empty. */
export function HealthField({ character }: { character: Character }) {
  const { characters } = useServices().storage;
  const [wrong, setWrong] = useState<string>();
  function type(text: string) {
    const digits = text.normalize("NFKC").trim();
    const isFit = !digits || (/^\d+$/.test(digits) && isHealth(Number(digits)));
    setWrong(isFit ? undefined : text);
    if (isFit) characters.revise(character.id, () => ({ health: Number(digits) || undefined }));
  }
  return (
    <Field
      label="Health"
      keys="numeric"
      value={wrong ?? `${character.health ?? ""}`}
      error={wrong && `Use 1 to ${catalog.mostHealth}.`}
      onInput={type}
    />
  );
}
