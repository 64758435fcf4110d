// One side's real faces, typed or tapped in, with what it has still to throw.

import type { Game, Role } from "../../python/api";
import { useAnswer } from "../../services/use-services";
import { Button, Field } from "../../ui/controls";
import { Keypad } from "./keypad";

/** `shown` is the side as its label gives it, where that differs from what was typed. */
export type Thrower = { role: Role; name: string; side: string; shown?: string };

type Props = {
  game: Game;
  dieSides: number;
  thrower: Thrower;
  text: string;
  problem?: string;
  onChange(change: (text: string) => string): void;
};

export function FaceEntry({ game, dieSides, thrower, text, problem, onChange }: Props) {
  const { role, name, side, shown = side } = thrower;
  const due = useAnswer("due", { game, role, side, faces: text });
  const wrong = due.error?.message ?? problem;
  const complete = !due.pending && !due.error && due.value?.dice === 0;
  const lastFace = dieSides < 10 ? /.\W*$/ : /\w+\W*$/;
  return (
    <div class={`face-entry ${role}`}>
      <div class="row bottom">
        <Field
          label={`${name}'s faces (${shown})`}
          value={text}
          placeholder="Empty: the app throws"
          keys="numeric"
          onInput={(next) => onChange(() => next)}
        />
        <Button
          icon="erase"
          label={`Remove ${name}'s last face`}
          onClick={() => onChange((now) => now.trimEnd().replace(lastFace, "").trimEnd())}
        />
      </div>
      <Keypad
        sides={dieSides}
        thrower={name}
        disabled={complete}
        onFace={(face) => onChange((now) => `${now} ${face}`.trimStart())}
      />
      <p class={wrong ? "problem" : due.value?.extra ? "prompt" : "hint"} role="status">
        {wrong ?? due.value?.prompt}
      </p>
    </div>
  );
}
