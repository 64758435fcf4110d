// A roll opened from a link.

import { useEffect, useState } from "preact/hooks";
import { RollDetails } from "../../components/roll-details";
import { useServices } from "../../components/services";
import { NOT_PROOF } from "../../components/sharing/share";
import type { Models } from "../../model/models";
import type { MarkedRoll } from "../../model/shown";
import { Button } from "../../ui/controls";
import { when } from "../../ui/words";

export function SharedRollView({ roll, ...models }: Models & { roll: MarkedRoll }) {
  const { storage, device } = useServices();
  const { rolls } = storage;
  const [justKept, setJustKept] = useState<MarkedRoll>();
  useEffect(() => void rolls.load(), []);
  const found = rolls.find(roll.record.link, roll.mark);
  const isKept = Boolean(found && (roll.mark || justKept === roll));
  function keep() {
    rolls.keepShared(roll.record, roll.mark);
    setJustKept(roll);
    void device.askToPersist();
  }
  return (
    <div class="page narrow stack">
      <h2>Shared roll</h2>
      <RollDetails {...models} roll={roll}>
        <Button disabled={isKept || !rolls.loaded.value} onClick={keep}>
          {isKept ? "Kept in history" : found ? "Keep as another roll" : "Keep in history"}
        </Button>
      </RollDetails>
      {found && !isKept && (
        <p class="prompt">
          Your history already has a roll just like this, {found.shared ? "kept" : "made here"} on{" "}
          {when(found.time)}.
        </p>
      )}
      <p class="hint">{NOT_PROOF}</p>
    </div>
  );
}
