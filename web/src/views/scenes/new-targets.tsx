// Those whose target has fallen, each with the foes who still stand.

import { foesOf } from "../../model/combatants";
import type { SceneModel } from "../../model/scene";
import { Button } from "../../ui/controls";
import { NumberedName } from "../../ui/numbered-name";

export function NewTargets({ model }: { model: SceneModel }) {
  const idle = model.scene.pairings
    .filter(({ attacker, target }) => model.who(attacker).health && !model.who(target).health)
    .map((pairing) => ({ pairing, foes: foesOf(model.who(pairing.attacker), model.scene) }));
  if (idle.length && idle.every(({ foes }) => foes.length === 0))
    return <p class="prompt">One side has nobody left standing.</p>;
  return idle.map(({ pairing, foes }) => {
    const { name } = model.who(pairing.attacker);
    return (
      foes.length > 0 && (
        <fieldset key={pairing.id} class="prompt new-target" aria-label={`${name}'s next target`}>
          <p>
            <NumberedName name={name} /> <small>turns to</small>
          </p>
          <div class="row">
            {foes.map((foe) => (
              <Button
                key={foe.id}
                onClick={() => model.repair(pairing, { target: foe.id, faces: undefined })}
              >
                <NumberedName name={foe.name} />
              </Button>
            ))}
          </div>
        </fieldset>
      )
    );
  });
}
