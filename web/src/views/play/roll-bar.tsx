import { useState } from "preact/hooks";
import type { ContestModel } from "../../contest/model";
import { engine } from "../../engine/owner";
import type { Role } from "../../engine/shapes";
import { explainNoRoll, type HandFaces, rollsWaiting } from "../../state/rolling";
import { Button } from "../../ui/controls";
import { RealDiceSheet } from "./real-dice-sheet";
import { ThrowSheet } from "./throw-sheet";

type Props = {
  model: ContestModel;
  /** The sides whose real dice may be entered. */
  byHand: readonly Role[];
  roll(faces?: HandFaces): Promise<void>;
  plainThrows?: boolean;
};

export function RollBar({ model, byHand, roll, plainThrows }: Props) {
  const [sheet, setSheet] = useState<"real" | "throw">();
  const close = () => setSheet(undefined);
  const waiting = engine.value.state === "loading" && rollsWaiting.value > 0;
  const showTrays = () =>
    document.querySelector(".live-felt")?.scrollIntoView({ block: "nearest" });
  return (
    <div class="roll-bar">
      <Button icon="hand" onClick={() => setSheet("real")}>
        Real dice
      </Button>
      <button
        type="button"
        class="roll"
        data-testid="roll"
        onClick={() => roll().then(showTrays, explainNoRoll)}
      >
        {waiting ? "Rolling…" : "Roll"}
      </button>
      {plainThrows && (
        <Button icon="sum" onClick={() => setSheet("throw")}>
          Plain throw
        </Button>
      )}
      {sheet === "real" && (
        <RealDiceSheet
          model={model}
          roles={byHand}
          onEnter={(faces) => roll(faces).then(close).then(showTrays)}
          onClose={close}
        />
      )}
      {sheet === "throw" && <ThrowSheet onThrown={showTrays} onClose={close} />}
    </div>
  );
}
