// Real dice for an attack, kept until it is next rolled.

import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { useServices } from "../../components/services";
import { RealDiceSheet } from "../../components/table/real-dice-sheet";
import { ROLES } from "../../engine/api";
import { openingOn } from "../../engine/catalog";
import { fighterOf } from "../../model/combatants";
import { ContestModel, openingState } from "../../model/contest";
import type { HandFaces } from "../../model/roller";
import type { SceneModel } from "../../model/scene";
import { inputOf } from "../../model/setup";
import type { Pairing } from "../../storage/scenes";
import { Field } from "../../ui/controls";

type Props = { model: SceneModel; pairing: Pairing; onClose(): void };

export function AttackDice({ model, pairing, onClose }: Props) {
  const services = useServices();
  const { game } = model.scene;
  const [ours, theirs] = [
    fighterOf(model.who(pairing.attacker)),
    fighterOf(model.who(pairing.target)),
  ];
  const [damage, setDamage] = useState("");
  const [contest] = useState(() => {
    const made = new ContestModel(services, signal(openingState(openingOn(game))));
    made.setGame(game);
    made.setText("actor", ours.attack, { name: ours.name });
    made.setText("opponent", theirs.defense, { name: theirs.name });
    return made;
  });
  useEffect(() => contest.dispose, []);

  async function keep(faces: HandFaces) {
    // Tried now and thrown away, so that a wrong face is refused here and not in mid-round.
    await services.engine.ask("roll", {
      contest: inputOf(contest.setup.peek()),
      labels: {},
      faces,
    });
    if (damage.trim())
      await services.engine.ask("throw", { dice: ours.damage, note: "", faces: damage });
    const all = {
      attack_faces: faces.actor,
      defense_faces: faces.opponent,
      damage_faces: damage.trim(),
    };
    model.repair(pairing, {
      faces: Object.fromEntries(Object.entries(all).filter(([, text]) => text)),
    });
  }

  return (
    <RealDiceSheet
      model={contest}
      roles={ROLES}
      action="Use them in the next roll"
      onEnter={keep}
      onClose={onClose}
    >
      {/\dd/.test(ours.damage) && (
        <Field
          label={`Damage faces (${ours.damage}), if it hits`}
          placeholder="Empty: the app throws"
          keys="numeric"
          value={damage}
          onInput={setDamage}
        />
      )}
    </RealDiceSheet>
  );
}
