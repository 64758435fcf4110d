// The buttons that save a pasted or shared cast. A namesake is updated only by choice.

import { useServices } from "../services/use-services";
import { Button } from "../ui/controls";
import { named } from "./cast-preview";
import type { UpdatePlan } from "./use-updates";

type Props = {
  plan: UpdatePlan;
  disabled: boolean;
  /** Whether to offer Undo even when the characters are all new. */
  offersUndoAlways?: boolean;
  onSaved?(): void;
};

export function SaveButtons({ plan, disabled, offersUndoAlways, onSaved }: Props) {
  const { notices } = useServices();
  const clashes = plan.updates.flatMap(({ character, beside }) =>
    beside ? [{ name: character.name, beside }] : [],
  );
  const canKeepBoth = clashes.length > 0 && plan.hasNewcomers;
  function save() {
    const undo = plan.save();
    if (plan.changesSaved) notices.offerUndo("Your characters are updated.", undo);
    else if (offersUndoAlways) notices.offerUndo("Added to your characters.", undo);
    onSaved?.();
  }
  function keepBoth() {
    notices.offerUndo("Both are kept.", plan.keepBoth());
    onSaved?.();
  }
  const copies = named(clashes.map(({ beside }) => beside.character.name));
  const instead = `Keeping both adds ${clashes.length > 1 ? "numbered copies" : copies}.`;
  return (
    <>
      {clashes.length > 0 && (
        <p class="prompt clashes">
          Updating changes your {named(clashes.map(({ name }) => name))}.{" "}
          {clashes.every(({ beside }) => beside.id)
            ? `You have both already: see ${copies}.`
            : instead}
        </p>
      )}
      <div class="row save-buttons">
        {canKeepBoth && (
          <Button kind="primary" disabled={disabled} onClick={keepBoth}>
            Keep both
          </Button>
        )}
        <Button kind={clashes.length ? undefined : "primary"} disabled={disabled} onClick={save}>
          {plan.action || "Done: nothing has changed"}
        </Button>
      </div>
    </>
  );
}
