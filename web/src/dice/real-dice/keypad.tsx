import { DieShape } from "../shapes/svg-die";
import "./real-dice.css";

type Props = { sides: number; thrower: string; disabled?: boolean; onFace(face: number): void };

/** A die for each face, to tap in what real dice show. */
export function Keypad({ sides, thrower, disabled, onFace }: Props) {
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
