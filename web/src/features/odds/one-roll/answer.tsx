// The contest's odds, and the way from them to the dice.

import { batch } from "@preact/signals";
import { useOddsStyle } from "../../../chances/odds-style";
import { OddsBar } from "../../../contest/controls/odds-bar";
import type { SharedModels } from "../../../contest/shared-models";
import type { ContestModel } from "../../../contest/state/contest-model";
import { matchUpOf } from "../../../contest/state/setup";
import { Button } from "../../../ui/controls";
import { withMinus } from "../../../ui/words";
import "../../../chances/conclusion.css";

type Props = Pick<SharedModels, "play" | "router"> & { model: ContestModel };

export function Answer({ model, play, router }: Props) {
  const { showsOdds } = useOddsStyle();
  const summary = model.summary.value;
  const isInPlay = model === play.contest;
  const hasProblem = Boolean(model.error.value);
  // A link's contest reaches Play as Python last read it, which must be what the controls say.
  const disabled = hasProblem || !(isInPlay || model.isCurrent.value);

  // In one batch, so that Play is never drawn with the opponent on show.
  const playIt = (isCovered: boolean) =>
    batch(() => {
      if (isInPlay) model.accept();
      else if (!play.take(summary)) return;
      play.isAloneChosen.value = false;
      if (isCovered) play.cover();
      router.goTo("play");
    });

  return (
    <section class="conclusion contest-odds" aria-label="The odds">
      <p class="headline">{withMinus(matchUpOf(summary))}</p>
      <div class="row">
        <Button disabled={disabled} onClick={() => playIt(true)}>
          Play covered
        </Button>
        <Button kind="primary" disabled={disabled} onClick={() => playIt(false)}>
          Play this
        </Button>
      </div>
      {(showsOdds || hasProblem) && <OddsBar model={model} main />}
    </section>
  );
}
