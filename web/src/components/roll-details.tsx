// A roll opened from a link or from the history.

import type { ComponentChildren } from "preact";
import type { PlayModel } from "../model/play";
import type { Router } from "../model/router";
import type { MarkedRoll } from "../model/shown";
import { useOddsStyle } from "./chance";
import { Felt } from "./dice/felt";
import { ShareRollButton } from "./sharing/share";

type Props = {
  roll: MarkedRoll;
  play: PlayModel;
  router: Router;
  onRepeat?(): void;
  children?: ComponentChildren;
};

export function RollDetails({ roll, play, router, onRepeat, children }: Props) {
  const { showsOdds, said } = useOddsStyle();
  const { title, chance, origin } = roll.record;
  return (
    <>
      <Felt roll={roll} serial={1} />
      <p>
        <b>{title}.</b> {origin}.{chance && showsOdds && ` The actor's chance: ${said(chance)}.`}
      </p>
      <div class="row wrap even">
        <button
          type="button"
          class="button primary"
          data-testid="roll"
          onClick={() => {
            router.goTo("play");
            onRepeat?.();
            play.repeat(roll);
          }}
        >
          Roll it again
        </button>
        <ShareRollButton roll={roll}>Share</ShareRollButton>
        {children}
      </div>
    </>
  );
}
