import { Button } from "../../ui/controls";
import type { ContestModel } from "../state/contest-model";

type Replaceable = Pick<ContestModel, "canUndo" | "undo" | "accept">;
type Props = { models: Replaceable[]; noun?: string; onUndo?(): void };

/** Stays until the player takes back a replaced contest, or carries on with the new one. */
export function UndoBar({ models, noun = "contest", onUndo }: Props) {
  const replaced = models.filter((model) => model.canUndo.value);
  if (replaced.length === 0) return null;
  const each = (act: (model: Replaceable) => unknown) => () => {
    for (const model of replaced) act(model);
  };
  return (
    <div class="notice undo-bar" role="status">
      <p>This took the place of your {noun}.</p>
      <Button onClick={onUndo ?? each((model) => model.undo())}>Undo</Button>
      <Button
        icon="close"
        label={`Keep this ${noun}`}
        kind="quiet"
        onClick={each((model) => model.accept())}
      />
    </div>
  );
}
