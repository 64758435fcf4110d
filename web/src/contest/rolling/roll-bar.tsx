import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Role } from "../../python/api";
import { useServices } from "../../services/use-services";
import { Button } from "../../ui/controls";
import type { ContestModel } from "../state/contest-model";
import { RealDiceSheet } from "./real-dice-sheet";
import type { HandFaces, Roller } from "./roller";
import "./rolling.css";

type Props = {
  model: ContestModel;
  roller: Roller;
  /** The sides whose real dice may be entered. */
  byHand: readonly Role[];
  roll(faces?: HandFaces): Promise<void>;
  /** Goes to the right of Roll. */
  children?: ComponentChildren;
};

export function RollBar({ model, roller, byHand, roll, children }: Props) {
  const [entering, setEntering] = useState(false);
  const { status } = useServices().engine;
  const isComing = roller.isWaiting.value && status.value.state === "loading";
  return (
    <div class="roll-bar">
      <Button kind="tool" icon="hand" onClick={() => setEntering(true)}>
        Real dice
      </Button>
      <button
        type="button"
        class="roll"
        data-testid="roll"
        onClick={() => roll().then(showTrays, roller.explain)}
      >
        {isComing ? "Rolling…" : "Roll"}
      </button>
      {children}
      {entering && (
        <RealDiceSheet
          model={model}
          roles={byHand}
          onEnter={(faces) => roll(faces).then(showTrays)}
          onClose={() => setEntering(false)}
        />
      )}
    </div>
  );
}

/** With large text the screen scrolls, and the trays may be out of sight. */
export const showTrays = () =>
  requestAnimationFrame(() =>
    document.querySelector(".live-felt")?.scrollIntoView({ block: "nearest" }),
  );
