// A roll opened from a link. It is drawn from its sketch until Python has read it.

import type { SharedModels } from "../../contest/shared-models";
import { Felt } from "../../dice/felt";
import { startupText } from "../../python/engine";
import { type DrawableRoll, type MarkedRoll, NOT_PROOF } from "../../python/rolls";
import { RollDetails } from "../../results/roll-details";
import { useServices } from "../../services/use-services";
import { Button } from "../../ui/controls";
import { useKeeping } from "./keeping";

type Props = SharedModels & ({ item: MarkedRoll } | { sketch: { roll: DrawableRoll } });

export function SharedRollView({ play, router, ...shown }: Props) {
  const roll = "item" in shown ? shown.item : undefined;
  const { title, button, warning } = useKeeping(roll?.record, roll?.mark);
  return (
    <div class="page narrow stack shared-roll">
      <div class="heading">
        <h2>{title}</h2>
        <p class="eyebrow">High Roll &amp; Tales</p>
      </div>
      <Felt roll={"item" in shown ? shown.item : shown.sketch.roll} />
      <Button kind="primary" href="#play">
        Go to your own dice
      </Button>
      {roll ? (
        <RollDetails roll={roll} play={play} router={router}>
          {button}
        </RollDetails>
      ) : (
        <NotChecked />
      )}
      {warning}
      <p class="hint">{NOT_PROOF}</p>
    </div>
  );
}

function NotChecked() {
  const status = useServices().engine.status.value;
  return (
    <p class="hint">
      This is what the link says of itself. The rules have yet to check it.{" "}
      {status.state === "loading" && startupText(status)}
    </p>
  );
}
