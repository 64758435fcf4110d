// What stands in for the opponent and the odds while the GM has them covered.

import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import { ViewHeading } from "../../navigation/view-heading";
import { ROLE_NAMES } from "../../python/api";
import { Button, Toggle } from "../../ui/controls";
import { Icon } from "../../ui/icon";
import { Sheet } from "../../ui/sheet";
import type { SharedModels } from "../shared-models";
import type { ContestModel } from "../state/contest-model";

/** In the place of the opponent's control. */
export function CoveredSide({ model }: { model: ContestModel }) {
  const [isOpen, setOpen] = useState(false);
  const { name } = model.setup.value.opponent;
  return (
    <div class="side opponent">
      <button
        type="button"
        class="side-button covered"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {name && <span class="sr-only">{ROLE_NAMES.opponent}: </span>}
        <span class="side-name">
          <bdi class="clipped">{name || ROLE_NAMES.opponent}</bdi>
        </span>{" "}
        <Icon name="cover" /> <b>Covered</b>
        <Icon name="down" />
      </button>
      {isOpen && <LiftSheet model={model} onClose={() => setOpen(false)} />}
    </div>
  );
}

/** Lifting takes a tick and then a tap, so that no stray touch gives the secret away. */
function LiftSheet({ model, onClose }: { model: ContestModel; onClose(): void }) {
  const [isGm, setGm] = useState(false);
  return (
    <Sheet title="The opponent is covered" onClose={onClose}>
      <p>Set your own side, and roll. The roll shows what you were up against.</p>
      <Toggle checked={isGm} onChange={setGm}>
        I am the GM
      </Toggle>
      <div class="row even">
        <Button disabled={!isGm} onClick={model.uncover}>
          Uncover now
        </Button>
        <Button kind="primary" onClick={onClose}>
          Keep it covered
        </Button>
      </div>
    </Sheet>
  );
}

type ViewProps = SharedModels & { view: string };

/** Wraps a view that is all about Play's odds, and so has nothing to show under the cover. */
export function unlessCovered<Props extends ViewProps>(View: ComponentType<Props>) {
  return (props: Props) =>
    props.play.contest.isCovered.value ? (
      <div class="page narrow stack">
        <ViewHeading view={props.view} />
        <p class="empty">The odds would give the opponent away. They come back after the roll.</p>
        <CoveredSide model={props.play.contest} />
        <Button kind="primary" href="#play">
          Go to the dice
        </Button>
      </div>
    ) : (
      <View {...props} />
    );
}
