import { useState } from "preact/hooks";
import { useServices } from "../../components/services";
import type { Role } from "../../engine/api";
import type { ContestModel } from "../../model/contest";
import type { PlayModel } from "../../model/play";
import type { HandFaces, Roller } from "../../model/roller";
import { Button } from "../../ui/controls";
import { RealDiceSheet } from "./real-dice-sheet";
import { ThrowSheet } from "./throw-sheet";

type Props = {
  model: ContestModel;
  /** The sides whose real dice may be entered. */
  byHand: readonly Role[];
  roll(faces?: HandFaces): Promise<void>;
  roller: Roller;
  throwsOn?: PlayModel;
};

export function RollBar({ model, byHand, roll, roller, throwsOn }: Props) {
  const [sheet, setSheet] = useState<"real" | "throw">();
  const close = () => setSheet(undefined);
  const waiting = useServices().engine.status.value.state === "loading" && roller.waiting.value > 0;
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
        onClick={() => roll().then(showTrays, roller.explain)}
      >
        {waiting ? "Rolling…" : "Roll"}
      </button>
      {throwsOn && (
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
      {sheet === "throw" && throwsOn && (
        <ThrowSheet play={throwsOn} onThrown={showTrays} onClose={close} />
      )}
    </div>
  );
}
