import { useOddsStyle } from "../../../chances/odds-style";
import { SideControl } from "../../../contest/controls/side-control";
import { catalog } from "../../../python/catalog";
import { NameField } from "../../../services/controls";
import { Button, Field } from "../../../ui/controls";
import type { IconName } from "../../../ui/icon";
import { Slider } from "../../../ui/slider";
import { capitalised } from "../../../ui/words";
import type { FightModel, StrikeOrder } from "./fight-model";

type Props = { fight: FightModel; at: StrikeOrder; onPick(): void };

export function FighterCard({ fight, at, onPick }: Props) {
  const { showsOdds, said } = useOddsStyle();
  const { name, damage } = fight.vitals.value[at];
  const place = at ? "Strikes second" : "Strikes first";
  const [ours, theirs] = [fight.attacks[at], fight.attacks[at ? 0 : 1]];
  return (
    <section class="card stack tight fighter" aria-label={place}>
      <div class="row top fighter-fields">
        <NameField
          label={place}
          value={name}
          onChange={(text) => fight.change(at, { name: text })}
        />
        <Button icon="characters" label={`${place}: pick a character`} onClick={onPick} />
        <Field
          label="Damage"
          value={damage}
          placeholder="1d, 2, margin"
          onChange={(text) => fight.change(at, { damage: text })}
        />
      </div>
      <SideControl model={ours} side="actor" column={place} title="Attack" />
      <SideControl model={theirs} side="opponent" column={place} title="Defense" />
      <VitalControl fight={fight} at={at} place={place} vital="health" />
      <VitalControl fight={fight} at={at} place={place} vital="armour" />
      {showsOdds && !ours.error.value && (
        <p class="heading hit-chance dims" aria-busy={!ours.isCurrent.value}>
          Chance to hit <b>{said(ours.summary.value.odds.win)}</b>
        </p>
      )}
    </section>
  );
}

/** Armour is seldom high, so its slider stops early, and only its button goes further. */
const RANGES = {
  health: { least: 1, sliderEnd: catalog.mostHealth, most: catalog.mostHealth },
  armour: { least: 0, sliderEnd: 12, most: catalog.mostArmour },
};

type VitalProps = Omit<Props, "onPick"> & { place: string; vital: keyof typeof RANGES };

function VitalControl({ fight, at, place, vital }: VitalProps) {
  const { least, sliderEnd, most } = RANGES[vital];
  const value = fight.vitals.value[at][vital] ?? 0;
  const set = (to: number) => fight.change(at, { [vital]: to });
  function stepButton(icon: IconName, way: string, to: number) {
    const label = `${place}: ${way} ${vital}`;
    return (
      <Button
        icon={icon}
        label={label}
        disabled={to < least || to > most}
        onClick={() => set(to)}
      />
    );
  }
  return (
    <div class={`side vital ${vital}`}>
      <div class="row">
        {stepButton("minus", "less", value - 1)}
        <p class="grow" aria-hidden="true">
          <small>{capitalised(vital)}</small> <b>{value}</b>
        </p>
        {stepButton("plus", "more", value + 1)}
      </div>
      <Slider
        label={`${place}: ${vital}`}
        valueText={`${value}`}
        min={least}
        max={sliderEnd}
        value={Math.min(value, sliderEnd)}
        onChange={(next) => fight.attacks[at].slide(() => set(next))}
      />
    </div>
  );
}
