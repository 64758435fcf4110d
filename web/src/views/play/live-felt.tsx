import { Announcer, EmptyFelt, Felt } from "../../components/dice/felt";
import { useServices } from "../../components/services";
import { ShareRollButton } from "../../components/sharing/share";
import { mechanicOf } from "../../engine/catalog";
import { startupText } from "../../engine/engine";
import type { ContestModel } from "../../model/contest";
import type { Roller, Shown } from "../../model/roller";
import { Button } from "../../ui/controls";

type Props = {
  model: ContestModel;
  roller: Roller;
  shown: Shown | null;
  hideOpponent?: boolean;
  onSwap?(): void;
};

const HIDDEN = { skill: "", text: "hidden" };

/** The latest roll, or the dice waiting for the first one. */
export function LiveFelt({ model, roller, shown, hideOpponent, onSwap }: Props) {
  return (
    <div class="live-felt">
      {shown ? (
        <Felt {...shown} action={<ShareRollButton roll={shown.roll} kind="quiet" />} />
      ) : (
        <WaitingFelt roller={roller} model={model} hideOpponent={hideOpponent} />
      )}
      {onSwap && <Button icon="swap" label="Swap sides" onClick={onSwap} />}
      <Announcer rolls={shown ? [shown.roll] : []} serial={shown?.serial} />
    </div>
  );
}

function WaitingFelt({ model, roller, hideOpponent }: Omit<Props, "shown">) {
  const { game, actor, opponent } = model.setup.value;
  const summary = model.summary.value;
  const status = useServices().engine.status.value;
  const waiting = status.state === "loading" && roller.waiting.value > 0;
  return (
    <EmptyFelt
      sides={{
        actor: { ...actor, text: summary.actor.text },
        opponent: { ...opponent, ...(hideOpponent ? HIDDEN : { text: summary.opponent.text }) },
      }}
      dice={hideOpponent ? { ...summary.dice, opponent: 0 } : summary.dice}
      dieSides={summary.dieSides}
      headline={waiting ? "Your roll is coming" : "Who wins?"}
    >
      {status.state === "loading" ? startupText(status) : mechanicOf(game.key).summary}
    </EmptyFelt>
  );
}
