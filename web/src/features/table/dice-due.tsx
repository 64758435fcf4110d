// A paused round's call for real dice. The last face tapped sends them, and Undo takes them back.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Keypad, withFace } from "../../dice/real-dice/face-controls";
import type { DiceDue as Due } from "../../python/api";
import { useAnswer, useKept } from "../../services/use-services";
import { Button, Form, Problem } from "../../ui/controls";
import { once } from "../../ui/double-taps";
import { inReadingOrder, withMinus } from "../../ui/words";
import type { AtTable } from "./use-scene";

const LARGEST_KEYPAD = 20;

type Props = AtTable & {
  due: Due;
  isWaiting: boolean;
  onEnter(faces: string | null, onEntered: () => void): void;
  /** Goes at the start of its row of buttons. */
  children: ComponentChildren;
};

export function DiceDue({ scene, board, due, isWaiting, onEnter, children }: Props) {
  const kept = useKept("faces due", { step: "", faces: "" });
  // Faces belong to one point in one scene, and are dropped once it has moved on.
  const step = `${scene.id} ${board.round} ${due.prompt}`;
  const faces = kept.value.step === step ? kept.value.faces : "";
  const [offered, offer] = useState("");
  function setFaces(next: string, isTap = false) {
    offer(isTap ? next : "");
    kept.value = { step, faces: next };
  }
  const enter = (thrown: string | null) => onEnter(thrown, () => setFaces(""));
  const eraseLast = () => setFaces(faces.trimEnd().replace(/\s*\S+$/, ""));
  const { role, dice } = due;
  // A covered foe's dice are not told, so their faces are not counted down either.
  const left = useAnswer("faces_due", dice ? { game: board.game, role, dice, faces } : undefined);
  const isComplete = !left.pending && left.value?.nextDie === null;
  // A wrong face is reported as it is typed, so it is never sent, to be reported again.
  useEffect(() => {
    if (!(isComplete && faces && faces === offered)) return;
    offer("");
    enter(faces);
  }, [isComplete, faces, offered]);
  // The faces of a plain throw, or of a covered foe, are checked only when they are entered.
  const submit = () => (role && dice ? offer(faces) : enter(faces));
  const counted = dice ? left.value : undefined;
  const hint = dice ? counted?.prompt : "Tap Enter after the last face.";
  const sides = counted?.nextDie ?? due.firstDie;
  return (
    <section class={`dice-due ${role ?? "actor"}`} aria-label="Real dice">
      <p role="status">
        <b>{inReadingOrder(withMinus(due.prompt))}</b>{" "}
        <span class="hint">{faces && !left.error && hint}</span>
      </p>
      <Problem text={left.error?.message} />
      {sides > 0 && sides <= LARGEST_KEYPAD && (
        <Keypad
          sides={sides}
          thrower={due.name}
          disabled={isWaiting || isComplete}
          onFace={(face) => setFaces(withFace(faces, face), true)}
        />
      )}
      <Form onSubmit={() => !isWaiting && faces.trim() && submit()}>
        <div class="row wrap">
          {children}
          <input
            type="text"
            class="grow"
            inputMode="numeric"
            autocomplete="off"
            aria-label={`${due.name}'s faces`}
            placeholder="Or type"
            value={faces}
            onInput={(event) => setFaces(event.currentTarget.value)}
          />
          {faces && <Button icon="erase" label="Remove the last face" onClick={eraseLast} />}
          {faces ? (
            <Button key="enter" kind="primary" disabled={isWaiting}>
              Enter
            </Button>
          ) : (
            <Button key="app" disabled={isWaiting} onClick={once(() => enter(null))}>
              App throws
            </Button>
          )}
        </div>
      </Form>
    </section>
  );
}
