// Everyone in the scene, with their health. Two taps here make a pairing.

import { useState } from "preact/hooks";
import { CastSheet } from "../../components/cast/cast-sheet";
import { useServices } from "../../components/services";
import { catalog } from "../../engine/catalog";
import { combatantOf, skillsIn } from "../../model/combatants";
import type { SceneModel } from "../../model/scene";
import { isHealth } from "../../storage/characters";
import type { Combatant } from "../../storage/scenes";
import { Button, Field, Form } from "../../ui/controls";
import { NumberedName } from "../../ui/numbered-name";
import { Sheet } from "../../ui/sheet";
import { Counter } from "./pairings";

export function Fighters({ model }: { model: SceneModel }) {
  const { combatants, pairings } = model.scene;
  const [pickedId, pick] = useState<string>();
  const [sheet, setSheet] = useState<"add" | "health">();
  const [justPaired, setJustPaired] = useState(false);
  const newest = justPaired ? pairings.at(-1) : undefined;
  const picked = combatants.find(({ id }) => id === pickedId);
  function tap({ id }: Combatant) {
    if (picked && picked.id !== id) model.pair(picked.id, id);
    setJustPaired(Boolean(picked && picked.id !== id));
    pick(picked ? undefined : id);
  }
  function close() {
    setSheet(undefined);
    pick(undefined);
  }
  return (
    <section class="stack tight fighters" aria-label="Fighters">
      <div class="chips">
        {combatants.map((each) => (
          <button
            key={each.id}
            type="button"
            class="chip"
            aria-pressed={each === picked}
            data-out={!each.health}
            style={{ "--left": Math.min(each.health / each.fullHealth, 1) }}
            onClick={() => tap(each)}
          >
            <NumberedName name={each.name} /> <span class="sr-only">has health</span>{" "}
            <b>{each.health}</b>
          </button>
        ))}
      </div>
      <div class="heading picking">
        <p class={picked || newest ? "grow clipped" : "grow hint"} role="status">
          {picked
            ? "Now tap the target."
            : newest
              ? `${model.who(newest.attacker).name} → ${model.who(newest.target).name}`
              : "Tap an attacker, then the target."}
        </p>
        {newest && <Counter model={model} pairing={newest} onDone={() => setJustPaired(false)} />}
        {picked ? (
          <Button onClick={() => setSheet("health")}>Health</Button>
        ) : (
          <Button icon="plus" label="Add a fighter" onClick={() => setSheet("add")}>
            Add
          </Button>
        )}
      </div>
      {sheet === "add" && <Latecomers model={model} onClose={close} />}
      {sheet === "health" && picked && (
        <HealthSheet model={model} combatant={picked} onClose={close} />
      )}
    </section>
  );
}

type SheetProps = { model: SceneModel; onClose(): void };

function HealthSheet({ model, combatant, onClose }: SheetProps & { combatant: Combatant }) {
  const [typed, type] = useState<string>();
  const { health, fullHealth } = combatant;
  const isWrong =
    typed !== undefined &&
    !(/^\s*\d+\s*$/.test(typed) && (Number(typed) === 0 || isHealth(Number(typed))));
  function set(next: number) {
    type(undefined);
    model.change(combatant.id, { health: next, fullHealth: Math.max(fullHealth, next) });
  }
  const shown = typed === undefined || isWrong ? health : Number(typed);
  function close() {
    if (shown !== health) set(shown);
    onClose();
  }
  return (
    <Sheet title={combatant.name} onClose={close}>
      <Form onSubmit={() => isWrong || close()}>
        <div class="row bottom">
          <Field
            label={`Health, of ${fullHealth}`}
            keys="numeric"
            value={typed ?? `${health}`}
            error={isWrong ? `Use a whole number from 0 to ${catalog.mostHealth}.` : undefined}
            onInput={type}
          />
          <Button
            icon="minus"
            label="Health: one less"
            disabled={shown === 0}
            onClick={() => set(shown - 1)}
          />
          <Button
            icon="plus"
            label="Health: one more"
            disabled={shown === catalog.mostHealth}
            onClick={() => set(shown + 1)}
          />
        </div>
        <div class="row even">
          <Button
            icon="remove"
            onClick={() => {
              onClose();
              model.leave(combatant);
            }}
          >
            Leave the scene
          </Button>
          <Button kind="primary">Done</Button>
        </div>
      </Form>
    </Sheet>
  );
}

function Latecomers({ model, onClose }: SheetProps) {
  const { characters } = useServices().storage;
  const { game, combatants } = model.scene;
  const others = characters.byName.value.filter(
    (it) => skillsIn(game.key, it).length && !combatants.some(({ id }) => id === it.id),
  );
  const [isPasting, setPasting] = useState(others.length === 0);
  const join = (ids: string[]) =>
    model.join(
      ids
        .flatMap((id) => characters.get(id) ?? [])
        .filter((it) => skillsIn(game.key, it).length)
        .map((it) => combatantOf(game.key, it)),
    );
  if (isPasting) return <CastSheet game={game} onAdded={join} onClose={onClose} />;
  return (
    <Sheet title="Who joins?" onClose={onClose}>
      <div class="row wrap">
        {others.map(({ id, name }) => (
          <Button key={id} icon="plus" onClick={() => join([id])}>
            <NumberedName name={name} />
          </Button>
        ))}
      </div>
      <div class="row even">
        <Button onClick={() => setPasting(true)}>Someone new</Button>
        <Button kind="primary" onClick={onClose}>
          Done
        </Button>
      </div>
    </Sheet>
  );
}
