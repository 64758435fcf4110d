// The buttons that save a pasted cast. What is saved already is updated only by choice.

import type { CampaignEdits, Plan } from "../python/api";
import { useServices } from "../services/use-services";
import { Button } from "../ui/controls";
import { counted } from "../ui/words";
import { named } from "./first-few";

type Props = { plan: Plan; disabled: boolean; onSaved(): void };

export function SaveButtons({ plan, disabled, onSaved }: Props) {
  const { storage, notices, device } = useServices();
  const { update, keepBoth, changed } = plan;
  function save(edits: CampaignEdits, said?: string) {
    const undo = storage.applyEdits(edits);
    void device.askToPersist();
    if (said)
      notices.offerUndo(said, () => {
        const edited = undo();
        if (edited.length) notices.notify(`Edited since, and so kept: ${named(edited)}.`);
      });
    onSaved();
  }
  const clashes = [
    ...update.characters.flatMap(({ id }) => storage.characters.get(id)?.name ?? []),
    ...update.encounters.flatMap(({ id }) => storage.encounters.get(id)?.name ?? []),
  ];
  const copies = keepBoth ? [...keepBoth.characters, ...keepBoth.encounters] : [];
  return (
    <>
      {clashes.length > 0 && (
        <p class="prompt clashes">
          Updating changes your {named(clashes)}.{" "}
          {copies.length
            ? `Keeping both adds ${named(copies.map(({ name }) => name))}.`
            : "You have both already."}
        </p>
      )}
      <div class="row save-buttons">
        {keepBoth && copies.length > 0 && (
          <Button
            kind="primary"
            disabled={disabled}
            onClick={() => save(keepBoth, "Both are kept.")}
          >
            Keep both
          </Button>
        )}
        <Button
          kind={changed ? undefined : "primary"}
          disabled={disabled}
          onClick={() => save(update, changed ? "Your characters are updated." : undefined)}
        >
          {actionFor(plan)}
        </Button>
      </div>
    </>
  );
}

function actionFor({ update, added, changed }: Plan): string {
  if (added && changed) return `Add ${added} and update ${changed}`;
  const [characters, encounters] = [update.characters.length, update.encounters.length];
  const parts = [];
  if (characters) parts.push(counted(characters, "character"));
  if (encounters) parts.push(counted(encounters, "encounter"));
  if (parts.length === 0) return "Done: nothing has changed";
  return `${added ? "Add" : "Update"} ${parts.join(" and ")}`;
}
