import { useState } from "preact/hooks";
import { useServices } from "../../services/use-services";
import { Button } from "../../ui/controls";
import LiftSheet, { type CoveredPart } from "./lift-sheet";

/** Says why things are missing from a view, and offers the GM a way to have them back. */
export default function CoverNote() {
  const { cover } = useServices();
  const [lifting, setLifting] = useState<CoveredPart>();
  const note = (part: CoveredPart, text: string, label: string) => (
    <div class="banner row" role="status">
      <p>{text}</p>
      <Button icon="cover" label={label} onClick={() => setLifting(part)}>
        Uncover
      </Button>
    </div>
  );
  return (
    <>
      {cover.opponent.value &&
        note(
          "opponent",
          "The covered opponent is left out until the roll.",
          "Uncover the opponent",
        )}
      {cover.foesSince.value &&
        note(
          "foes",
          "The covered foes are left out, with their rolls.",
          "Uncover the foes' figures",
        )}
      {lifting && <LiftSheet part={lifting} onClose={() => setLifting(undefined)} />}
    </>
  );
}
