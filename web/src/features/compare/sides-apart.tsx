// Sides that are each set by hand. This takes the place of the slider and its curves, which
// describe other contests.

import { useOddsStyle } from "../../chances/odds-style";
import { OddsBar } from "../../contest/controls/odds-bar";
import { SideControl } from "../../contest/controls/side-control";
import { ROLES } from "../../python/api";
import { Card } from "../../ui/card";
import { Button } from "../../ui/controls";
import { bringIntoSight } from "../../ui/into-sight";
import { PLACE_NAMES, type Props } from "./compare-model";

export function SidesApart({ compare }: Props) {
  const { showsOdds } = useOddsStyle();
  const names = compare.isDerived.value ? compare.curves.value?.names : PLACE_NAMES;
  const goBack = () => thenShowSides(compare.likeForLike);
  const action = (
    <Button icon="undo" label="Back to like for like" onClick={goBack}>
      Like for like
    </Button>
  );
  return (
    <Card title="Sides set apart" kind="apart" action={action}>
      {compare.columns.map((model, at) => (
        <section key={at} class="stack tight" aria-label={`${PLACE_NAMES[at]}'s sides`}>
          <b class={`key series-${at}`}>{names?.[at]}</b>
          {ROLES.map((role) => (
            <SideControl key={role} model={model} side={role} column={PLACE_NAMES[at]} />
          ))}
          {(showsOdds || model.error.value) && <OddsBar model={model} />}
        </section>
      ))}
    </Card>
  );
}

/**
 * Makes a change that swaps one card of sides for the other. The button that was tapped goes away
 * with it, so the screen and the focus move to the new card.
 */
export function thenShowSides(change: () => void): void {
  change();
  bringIntoSight(() => {
    const card = document.querySelector(".card.apart, .card.advantage");
    card?.querySelector("input")?.focus({ preventScroll: true });
    return card;
  });
}
