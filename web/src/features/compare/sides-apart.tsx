// Sides that are each set by hand. This takes the place of the slider and its curves, which
// describe other contests.

import { useOddsStyle } from "../../chances/odds-style";
import { OddsBar } from "../../contest/controls/odds-bar";
import { SideControl } from "../../contest/controls/side-control";
import { ROLES } from "../../python/api";
import { Card } from "../../ui/card";
import { Button } from "../../ui/controls";
import { PLACES, type Props } from "./questions";

export function SidesApart({ compare }: Props) {
  const { showsOdds } = useOddsStyle();
  const names = compare.isDerived.value ? compare.curves.value?.names : PLACES;
  return (
    <Card
      title="Sides set apart"
      kind="apart"
      action={
        <Button
          icon="undo"
          label="Back to like for like"
          onClick={() => thenShowSides(compare.likeForLike)}
        >
          Like for like
        </Button>
      }
    >
      {compare.columns.map((model, at) => (
        <section key={at} class="stack tight" aria-label={`${PLACES[at]}'s sides`}>
          <b class={`key series-${at}`}>{names?.[at]}</b>
          {ROLES.map((role) => (
            <SideControl key={role} model={model} side={role} column={PLACES[at]} />
          ))}
          {(showsOdds || model.error.value) && <OddsBar model={model} />}
        </section>
      ))}
    </Card>
  );
}

/**
 * For a button that swaps the card of sides for the other one. The button goes away with the change,
 * so the screen and the focus move to the new card.
 */
export function thenShowSides(change: () => void): void {
  change();
  requestAnimationFrame(() => {
    const card = document.querySelector(".card.apart, .card.advantage");
    card?.scrollIntoView({ block: "nearest" });
    card?.querySelector("input")?.focus({ preventScroll: true });
  });
}
