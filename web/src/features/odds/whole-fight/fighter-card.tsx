import { SideControl } from "../../../contest/controls/side-control";
import { catalog } from "../../../python/catalog";
import { NameField } from "../../../services/controls";
import { Button, Field } from "../../../ui/controls";
import type { IconName } from "../../../ui/icon";
import { Slider } from "../../../ui/slider";
import type { FightModel, StrikeOrder } from "./fight-model";

type Props = { fight: FightModel; at: StrikeOrder; onPick(): void };

export function FighterCard({ fight, at, onPick }: Props) {
  const { name, health, damage } = fight.vitals.value[at];
  const place = at ? "Strikes second" : "Strikes first";
  const [ours, theirs] = [fight.attacks[at], fight.attacks[at ? 0 : 1]];
  function stepButton(icon: IconName, way: string, to: number) {
    const isAllowed = to >= 1 && to <= catalog.mostHealth;
    const step = () => fight.change(at, { health: to });
    return <Button icon={icon} label={`${place}: ${way}`} disabled={!isAllowed} onClick={step} />;
  }
  return (
    <section class="card stack tight" aria-label={place}>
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
      <div class="side health">
        <div class="row">
          {stepButton("minus", "less health", health - 1)}
          <p class="grow" aria-hidden="true">
            <small>Health</small> <b>{health}</b>
          </p>
          {stepButton("plus", "more health", health + 1)}
        </div>
        <Slider
          label={`${place}: health`}
          valueText={`${health}`}
          min={1}
          max={catalog.mostHealth}
          value={health}
          onChange={(next) => ours.slide(() => fight.change(at, { health: next }))}
        />
      </div>
    </section>
  );
}
