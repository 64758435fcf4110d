import type { ContestModel } from "../../model/contest";
import { Button } from "../../ui/controls";

type Props = { models: ContestModel[]; onUndo?(): void };

/** Stays until the player takes back a replaced contest, or carries on with the new one. */
export function UndoBar({ models, onUndo }: Props) {
  const replaced = models.filter((model) => model.canUndo.value);
  if (replaced.length === 0) return null;
  const each = (act: (model: ContestModel) => unknown) => () => {
    for (const model of replaced) act(model);
  };
  return (
    <div class="notice undo-bar" role="status">
      <p>This took the place of your contest.</p>
      <Button onClick={onUndo ?? each((model) => model.undo())}>Undo</Button>
      <Button
        icon="close"
        label="Keep this contest"
        kind="quiet"
        onClick={each((model) => model.accept())}
      />
    </div>
  );
}
