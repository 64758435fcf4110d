// A roll opened from a link or from the history.

import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Felt } from "../../dice/felt";
import type { Roll } from "../../engine/shapes";
import { NOT_PROOF, ShareRollButton } from "../../sharing/share";
import { repeat } from "../../state/rolling";
import { remember, rolls, sharedId } from "../../storage/history";
import { said, showsOdds } from "../../ui/chance";
import { Button } from "../../ui/controls";

export function RollDetails({ roll, children }: { roll: Roll; children?: ComponentChildren }) {
  const { title, note, chance, origin } = roll.record;
  return (
    <>
      {note && (
        <p class="note" dir="auto">
          {note}
        </p>
      )}
      <Felt roll={roll} serial={1} />
      <p>
        <b>{title}.</b> {origin}.{chance && showsOdds() && ` The actor's chance: ${said(chance)}.`}
      </p>
      <div class="row wrap even">
        <button
          type="button"
          class="button primary"
          data-testid="roll"
          onClick={() => repeat(roll)}
        >
          Roll it again
        </button>
        <ShareRollButton roll={roll}>Share</ShareRollButton>
        {children}
      </div>
    </>
  );
}

export function SharedRollView({ roll }: { roll: Roll }) {
  useEffect(() => void rolls.load(), []);
  const kept = rolls.items.value.has(sharedId(roll.record.link));
  return (
    <div class="page narrow stack">
      <h2>Shared roll</h2>
      <RollDetails roll={roll}>
        <Button disabled={kept} onClick={() => remember(roll.record, true)}>
          {kept ? "Kept in history" : "Keep in history"}
        </Button>
      </RollDetails>
      <p class="hint">{NOT_PROOF}</p>
    </div>
  );
}
