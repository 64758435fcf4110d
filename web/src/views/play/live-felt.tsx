import type { ContestModel } from "../../contest/model";
import { Announcer, EmptyFelt, Felt } from "../../dice/felt";
import { mechanicOf } from "../../engine/catalog";
import { engine } from "../../engine/owner";
import { ShareRollButton } from "../../sharing/share";
import { startupText } from "../../shell/status";
import { rollsWaiting, type Shown } from "../../state/rolling";
import { Button } from "../../ui/controls";

type Props = { model: ContestModel; shown: Shown | null; hideOpponent?: boolean; onSwap?(): void };

const HIDDEN = { skill: "", text: "hidden" };

/** The latest roll, or the dice waiting for the first one. */
export function LiveFelt({ model, shown, hideOpponent, onSwap }: Props) {
  return (
    <div class="live-felt">
      {shown ? (
        <Felt {...shown} action={<ShareRollButton roll={shown.roll} kind="quiet" />} />
      ) : (
        <WaitingFelt model={model} hideOpponent={hideOpponent} />
      )}
      {onSwap && <Button icon="swap" label="Swap sides" onClick={onSwap} />}
      <Announcer rolls={shown ? [shown.roll] : []} serial={shown?.serial} />
    </div>
  );
}

function WaitingFelt({ model, hideOpponent }: Omit<Props, "shown">) {
  const { game, actor, opponent } = model.setup.value;
  const summary = model.summary.value;
  const status = engine.value;
  const waiting = status.state === "loading" && rollsWaiting.value > 0;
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
