// Hurting or healing one or several of those in a scene.

import { useState } from "preact/hooks";
import { Choices } from "../../cast/choices";
import { HurtOrHeal } from "../../cast/hurt-or-heal";
import type { Board } from "../../python/api";
import { TaskState } from "../../services/controls";
import { toggled } from "../../ui/controls";
import { withHealth } from "./pickers";
import { type Commands, everyone } from "./use-scene";

/** `first` is ticked to begin with. */
type Props = { board: Board; commands: Commands; first?: string };

export function HealthPanel({ board, commands, first }: Props) {
  const [who, setWho] = useState(first ? [first] : []);
  return (
    <>
      <HurtOrHeal onApply={(amount) => commands.sendThen({ do: "adjust", who, amount })} />
      <TaskState task={commands} />
      <Choices
        label="Who"
        choices={everyone(board).map(withHealth)}
        chosen={who}
        onChoose={(name) => setWho(toggled(who, name))}
      />
    </>
  );
}
