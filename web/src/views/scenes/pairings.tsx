// Who attacks whom, in order.

import { useState } from "preact/hooks";
import { fighterOf } from "../../model/combatants";
import type { Models } from "../../model/models";
import type { SceneModel } from "../../model/scene";
import type { Pairing } from "../../storage/scenes";
import { Button } from "../../ui/controls";
import { NumberedName } from "../../ui/numbered-name";
import { PairingSheet } from "./pairing-sheet";

export function Pairings({ model, models }: { model: SceneModel; models: Models }) {
  const { pairings } = model.scene;
  const [openedId, open] = useState<string>();
  const opened = pairings.find(({ id }) => id === openedId);
  if (pairings.length === 0) return null;
  return (
    <section class="stack tight pairings" aria-label="Who attacks whom">
      <h3>Who attacks whom</h3>
      {pairings.map((pairing) => {
        const [attacker, target] = [model.who(pairing.attacker), model.who(pairing.target)];
        const [ours, theirs] = [fighterOf(attacker), fighterOf(target)];
        return (
          <div key={pairing.id} class="row">
            <button
              type="button"
              class="pairing grow"
              data-idle={!(attacker.health && target.health)}
              onClick={() => open(pairing.id)}
            >
              <b class="numbered">
                <NumberedName name={attacker.name} /> → <NumberedName name={target.name} />
              </b>{" "}
              <small class="clipped">
                {pairing.faces && "Real dice · "}
                {ours.attack_skill} {ours.attack} v {theirs.defense_skill} {theirs.defense} ·{" "}
                {ours.damage}
              </small>
            </button>
            <Counter model={model} pairing={pairing} />
          </div>
        );
      })}
      {opened && (
        <PairingSheet
          model={model}
          pairing={opened}
          models={models}
          onClose={() => open(undefined)}
        />
      )}
    </section>
  );
}

type CounterProps = { model: SceneModel; pairing: Pairing; onDone?(): void };

/** Sets the target's attack against the attacker's defense, unless that is set already. */
export function Counter({ model, pairing, onDone }: CounterProps) {
  const [attacker, target] = [model.who(pairing.attacker), model.who(pairing.target)];
  const isAnswered = model.scene.pairings.some(
    (it) => it.attacker === target.id && it.target === attacker.id,
  );
  if (isAnswered || !target.health) return null;
  function counter() {
    model.pair(target.id, attacker.id, pairing);
    onDone?.();
  }
  return (
    <Button label={`${target.name} strikes back at ${attacker.name}`} onClick={counter}>
      Counter
    </Button>
  );
}
