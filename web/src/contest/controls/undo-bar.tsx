import { Button, IconButton } from "../../ui/controls";
import type { ContestModel } from "../state/contest-model";

type Replaceable = Pick<ContestModel, "canUndo" | "undo" | "accept">;
type Props = { model: Replaceable; noun?: string; onUndo?(): void };

/** Stays until the player takes back a replaced contest, or carries on with the new one. */
export function UndoBar({ model, noun = "contest", onUndo = () => model.undo() }: Props) {
  if (!model.canUndo.value) return null;
  return (
    <div class="row notice undo-bar" role="status">
      <p>This took the place of your {noun}.</p>
      <Button onClick={onUndo}>Undo</Button>
      <IconButton icon="close" label={`Keep this ${noun}`} onClick={() => model.accept()} />
    </div>
  );
}
