// One attack: its skills, its place in the order, its real dice, and its fight's odds.

import { useState } from "preact/hooks";
import { TaskState } from "../../components/task-state";
import { fighterOf, skillsInUse } from "../../model/combatants";
import type { Models } from "../../model/models";
import type { SceneModel } from "../../model/scene";
import type { Combatant, Pairing } from "../../storage/scenes";
import { Button } from "../../ui/controls";
import { Sheet } from "../../ui/sheet";
import { useTask } from "../../ui/use-work";
import { AttackDice } from "./attack-dice";

type Props = { model: SceneModel; pairing: Pairing; models: Models; onClose(): void };

export function PairingSheet({ model, pairing, models, onClose }: Props) {
  const [isEntering, setEntering] = useState(false);
  const task = useTask();
  const { game, pairings } = model.scene;
  const [attacker, target] = [model.who(pairing.attacker), model.who(pairing.target)];
  const place = pairings.indexOf(pairing);
  function showFight() {
    models.fight.take(game, [fighterOf(attacker), fighterOf(target)]);
    models.router.goTo("fight");
  }
  function remove() {
    onClose();
    model.unpair(pairing);
  }
  return (
    <Sheet title={`${attacker.name} → ${target.name}`} onClose={onClose}>
      <div class="row even top">
        <SkillChoice model={model} combatant={attacker} use="attack" />
        <SkillChoice model={model} combatant={target} use="defense" />
      </div>
      <div class="row even">
        <Button disabled={place === 0} onClick={() => model.move(pairing, -1)}>
          Earlier
        </Button>
        <p class="hint across" role="status">
          {place + 1} of {pairings.length}
        </p>
        <Button disabled={place === pairings.length - 1} onClick={() => model.move(pairing, 1)}>
          Later
        </Button>
      </div>
      <div class="row even">
        {pairing.faces ? (
          <Button icon="erase" onClick={() => model.repair(pairing, { faces: undefined })}>
            Drop real dice
          </Button>
        ) : (
          <Button icon="hand" onClick={() => setEntering(true)}>
            Real dice
          </Button>
        )}
        <Button icon="fight" onClick={showFight}>
          Fight's odds
        </Button>
      </div>
      <TaskState task={task} />
      <div class="row even">
        <Button icon="remove" onClick={remove}>
          Remove
        </Button>
        <Button
          kind="primary"
          disabled={task.busy}
          onClick={() =>
            task.run(() => models.roller.scene(() => model.roll(pairing)).then(onClose))
          }
        >
          Roll only this
        </Button>
      </div>
      {isEntering && (
        <AttackDice model={model} pairing={pairing} onClose={() => setEntering(false)} />
      )}
    </Sheet>
  );
}

type ChoiceProps = { model: SceneModel; combatant: Combatant; use: "attack" | "defense" };

function SkillChoice({ model, combatant, use }: ChoiceProps) {
  return (
    <label class="field">
      <span class="hint">{use === "attack" ? "Attacks with" : "Defends with"}</span>
      <select
        value={skillsInUse(combatant)[use].name}
        onChange={(event) => model.change(combatant.id, { [use]: event.currentTarget.value })}
      >
        {combatant.skills.map(({ name, value }) => (
          <option key={name} value={name}>
            {`${name} ${value}`}
          </option>
        ))}
      </select>
    </label>
  );
}
