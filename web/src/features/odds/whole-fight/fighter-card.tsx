import { SideControl } from "../../../contest/controls/side-control";
import { catalog } from "../../../python/catalog";
import { NameField } from "../../../services/controls";
import { Button, Field } from "../../../ui/controls";
import { Slider } from "../../../ui/slider";
import type { FightModel, StrikeOrder } from "./fight-model";

type Props = { fight: FightModel; at: StrikeOrder; onPick(): void };

export function FighterCard({ fight, at, onPick }: Props) {
  const { name, health, damage } = fight.vitals.value[at];
  const place = at ? "Strikes second" : "Strikes first";
  const [ours, theirs] = [fight.attacks[at], fight.attacks[at ? 0 : 1]];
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
          <Button
            icon="minus"
            label={`${place}: less health`}
            disabled={health <= 1}
            onClick={() => fight.change(at, { health: health - 1 })}
          />
          <p class="grow" aria-hidden="true">
            <small>Health</small> <b>{health}</b>
          </p>
          <Button
            icon="plus"
            label={`${place}: more health`}
            disabled={health >= catalog.mostHealth}
            onClick={() => fight.change(at, { health: health + 1 })}
          />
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
