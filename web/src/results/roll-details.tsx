// What goes under the felt of a roll from a link or from the history.

import type { ComponentChildren } from "preact";
import { useOddsStyle } from "../chances/odds-style";
import type { SharedModels } from "../contest/shared-models";
import type { MarkedRoll } from "../python/rolls";
import { useLoaded } from "../services/use-services";
import { ShareRollButton } from "../sharing/share-roll";
import { Button } from "../ui/controls";
import { withMinus } from "../ui/words";

/** What it takes to throw a roll again in Play. */
export type RepeatModels = Pick<SharedModels, "play" | "router">;
type Props = RepeatModels & { roll: MarkedRoll; onRepeat?(): void; children?: ComponentChildren };

export function RollDetails({ roll, play, router, onRepeat, children }: Props) {
  const { showsOdds, said } = useOddsStyle();
  const { title, chance, origin } = roll.record;
  function repeat() {
    router.goTo("play");
    onRepeat?.();
    play.repeat(roll);
  }
  return (
    <>
      <div class="row wrap even">
        {children}
        <ShareRollButton roll={roll}>Share</ShareRollButton>
        <button type="button" class="button" data-testid="roll" onClick={repeat}>
          Roll it again
        </button>
      </div>
      <p class="hint">
        {withMinus(title)}. {origin}.
        {chance && showsOdds && ` The actor's chance: ${said(chance)}.`}
      </p>
    </>
  );
}

type KeepButtonProps = { isKept: boolean; onKeep(): void; offer?: string };

/** Keeps a roll that came by link. It waits for History to be read, which may have it already. */
export function KeepButton({ isKept, onKeep, offer = "Keep in history" }: KeepButtonProps) {
  const { loaded } = useLoaded("rolls");
  return (
    <Button disabled={isKept || !loaded.value} onClick={onKeep}>
      {isKept ? "Kept in history" : offer}
    </Button>
  );
}
