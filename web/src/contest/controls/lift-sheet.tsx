import { useState } from "preact/hooks";
import { useServices } from "../../services/use-services";
import { Button, Toggle } from "../../ui/controls";
import { Sheet } from "../../ui/sheet";

const WORDS = {
  opponent: {
    title: "The opponent is covered",
    text: "Set your own side, and roll. The roll shows what you were up against.",
  },
  foes: {
    title: "The foes are covered",
    text: "Uncovering shows their skills, health and dice, and the foes who are yet to be met.",
  },
};

export type CoveredPart = keyof typeof WORDS;

/** Lifting takes a tick and then a tap, so that no stray touch gives a secret away. */
export default function LiftSheet({ part, onClose }: { part: CoveredPart; onClose(): void }) {
  const { cover } = useServices();
  const [isGm, setGm] = useState(false);
  function lift() {
    onClose();
    if (part === "foes") cover.liftFoes();
    else cover.liftOpponent();
  }
  return (
    <Sheet title={WORDS[part].title} onClose={onClose}>
      <p>{WORDS[part].text}</p>
      <Toggle checked={isGm} onChange={setGm}>
        I am the GM
      </Toggle>
      <div class="row even">
        <Button disabled={!isGm} onClick={lift}>
          Uncover now
        </Button>
        <Button kind="primary" onClick={onClose}>
          Keep it covered
        </Button>
      </div>
    </Sheet>
  );
}
