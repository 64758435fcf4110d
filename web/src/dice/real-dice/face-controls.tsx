// The controls for entering the faces that real dice show.

import type { Role } from "../../python/api";
import { Button, Field, type FieldProps } from "../../ui/controls";
import { DieShape } from "../shapes/svg-die";
import "./real-dice.css";

export const withFace = (faces: string, face: number) => `${faces} ${face}`.trimStart();

export const FacesField = (props: FieldProps) => (
  <Field placeholder="Empty: the app throws" keys="numeric" {...props} />
);

type KeypadProps = {
  sides: number;
  thrower: string;
  disabled?: boolean;
  onFace(face: number): void;
};

/** A die to tap for each face. */
export function Keypad({ sides, thrower, disabled, onFace }: KeypadProps) {
  return (
    <div class="keypad" data-many={sides > 12}>
      {Array.from({ length: sides }, (_, at) => at + 1).map((face) => (
        <button
          key={face}
          type="button"
          aria-label={`${thrower} threw ${face}`}
          disabled={disabled}
          onClick={() => onFace(face)}
        >
          <DieShape sides={sides} face={face} />
        </button>
      ))}
    </div>
  );
}

type Props = Pick<FieldProps, "label" | "placeholder" | "value"> & {
  side: Role;
  thrower: string;
  sides: number;
  /** No more faces can be tapped in. */
  isFull: boolean;
  /** What is still to be thrown, or what is wrong. */
  status: { text?: string; tone: "hint" | "prompt" | "problem" };
  /** It is given a function, since taps can come faster than the page is drawn. */
  onChange(change: (faces: string) => string): void;
};

/** One thrower's faces, typed or tapped in. */
export function FaceEntry({ side, thrower, sides, isFull, status, onChange, ...field }: Props) {
  // Up to a d8 the faces may be typed with nothing between them.
  const lastFace = sides < 10 ? /.\W*$/ : /\w+\W*$/;
  const eraseLast = () => onChange((faces) => faces.trimEnd().replace(lastFace, "").trimEnd());
  return (
    <div class={`face-entry ${side}`}>
      <div class="row bottom">
        <FacesField {...field} onChange={(faces) => onChange(() => faces)} />
        <Button icon="erase" label={`Remove ${thrower}'s last face`} onClick={eraseLast} />
      </div>
      <Keypad
        sides={sides}
        thrower={thrower}
        disabled={isFull}
        onFace={(face) => onChange((faces) => withFace(faces, face))}
      />
      <p class={status.tone} role="status">
        {status.text}
      </p>
    </div>
  );
}
