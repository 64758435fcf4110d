// What stands in for the opponent while the GM has it covered.

import { useState } from "preact/hooks";
import { ROLE_NAMES } from "../../python/api";
import { Icon } from "../../ui/icon";
import { lazySheet } from "../../ui/lazy";
import type { ContestModel } from "../state/contest-model";

const LiftSheet = lazySheet(() => import("./lift-sheet"));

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
      {isOpen && <LiftSheet part="opponent" onClose={() => setOpen(false)} />}
    </div>
  );
}
