// One side in one row: who it is and its level, which open its sheet, and a slider.

import { useEffect, useState } from "preact/hooks";
import { ROLE_NAMES } from "../../python/api";
import { Icon } from "../../ui/icon";
import { lazySheet } from "../../ui/lazy";
import { Slider } from "../../ui/slider";
import { familyOf } from "../state/prefetched-odds";
import { rankOf, shownTotal, shownValue } from "../state/side";
import { CoveredSide } from "./cover";
import type { SideSheetProps } from "./side-sheet";
import "./controls.css";

const SideSheet = lazySheet(() => import("./side-sheet"));

type Props = Pick<SideSheetProps, "model" | "side" | "title" | "actions"> & {
  /** Tells this contest's controls from another's on the same view. Its sides have no names. */
  column?: string;
};

export function SideControl(props: Props) {
  const isCovered = props.side === "opponent" && props.model.isCovered.value;
  return isCovered ? <CoveredSide model={props.model} /> : <OpenSide {...props} />;
}

function OpenSide(props: Props) {
  const { model, side: role, column, title } = props;
  const [open, setOpen] = useState(false);
  useEffect(() => model.fetchAhead(), [familyOf(model.summary.value)]);
  const side = model.setup.value[role];
  const { scale } = model.opening.value;
  const value = shownValue(scale, side);
  const rank = side.isUnread ? undefined : rankOf(scale, side);
  const detail = side.skill || rank;
  const who = column ? `${column}: ${title?.toLowerCase() ?? role}` : ROLE_NAMES[role];
  return (
    <div class={`side ${role}`}>
      <button
        type="button"
        class="side-button"
        aria-haspopup="dialog"
        data-invalid={model.error.value?.field === role}
        onClick={() => setOpen(true)}
      >
        {(side.name || column) && <span class="sr-only">{who}: </span>}
        <span class="side-name">
          <bdi class="clipped">{side.name || title || ROLE_NAMES[role]}</bdi>{" "}
          {detail && <small class="clipped">{detail}</small>}
        </span>{" "}
        <b class="side-value clipped">
          {shownTotal(scale, side)} {Boolean(side.forces?.length) && <small>in all</small>}
        </b>
        <Icon name="down" />
      </button>
      <Slider
        testId={column ? undefined : `${role}-slider`}
        label={`${who} ${scale.noun}`}
        valueText={rank ? `${value}, ${rank}` : value}
        min={scale.low}
        max={scale.everydayHigh}
        value={side.level}
        onChange={(level) => model.slide(() => model.setLevel(role, level))}
      />
      {open && <SideSheet {...props} isNamed={!column} onClose={() => setOpen(false)} />}
    </div>
  );
}
