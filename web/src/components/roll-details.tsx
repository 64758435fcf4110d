// A roll opened from a link or from the history.

import type { ComponentChildren } from "preact";
import type { PlayModel } from "../model/play";
import type { MarkedRoll } from "../model/roller";
import type { Router } from "../model/router";
import { useOddsStyle } from "./chance";
import { Felt } from "./dice/felt";
import { ShareRollButton } from "./sharing/share";

type Props = { roll: MarkedRoll; play: PlayModel; router: Router; children?: ComponentChildren };

export function RollDetails({ roll, play, router, children }: Props) {
  const { showsOdds, said } = useOddsStyle();
  const { title, note, chance, origin } = roll.record;
  return (
    <>
      {note && (
        <p class="note" dir="auto">
          {note}
        </p>
      )}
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
