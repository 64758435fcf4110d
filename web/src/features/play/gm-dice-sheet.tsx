// The GM's real dice, which settle a throw that the player made alone.

import { FaceEntry } from "../../dice/real-dice/face-controls";
import type { LoneThrow } from "../../python/api";
import { openingOn } from "../../python/catalog";
import { TaskState } from "../../services/controls";
import { useAnswer, useKept } from "../../services/use-services";
import { Button, Field, Form } from "../../ui/controls";
import { Sheet } from "../../ui/sheet";
import { useTask } from "../../ui/use-work";
import type { PlayModel } from "./play-model";

type Props = { play: PlayModel; thrown: LoneThrow & { mark?: string }; onClose(): void };

/** With no `mark`, it is for whichever throw comes next. */
type Entered = { mark?: string; opponent: string; faces: string };

const NOTHING: Entered = { opponent: "", faces: "" };

export default function GmDiceSheet({ play, thrown, onClose }: Props) {
  const { game, dieSides, mark } = thrown;
  const { isPool } = openingOn(game).scale;
  const kept = useKept(`GM's dice ${game.key}`, NOTHING);
  const entered = () => ((kept.value.mark ?? mark) === mark ? kept.value : NOTHING);
  const enter = (change: Partial<Entered>) => (kept.value = { ...entered(), ...change, mark });
  const { opponent, faces } = entered();
  const read = useAnswer("gm_dice", { link: thrown.record.link, opponent, faces });
  const { side = "", choices = [], prompt = "", isComplete = false } = read.value ?? {};
  const problem = read.error?.message;
  const task = useTask([opponent, faces]);
  // A pool that is only guessed grows with each face.
  const isFull = isComplete && !read.pending && opponent.trim() !== "";

  async function settle() {
    const mustThrowAgain = await play.settleAlone(opponent, faces);
    kept.value = mustThrowAgain ? { ...NOTHING, opponent } : NOTHING;
    onClose();
  }

  const sideEntry = (
    <div class="gm-side">
      <Field
        label={isPool ? "The GM's pool" : "The GM's force"}
        placeholder={isPool ? side : "Rank or number"}
        value={opponent}
        onChange={(text) => enter({ opponent: text })}
      />
      {choices.length > 1 && (
        <div class="picker">
          {choices.map((choice) => (
            <Button
              key={choice}
              pressed={choice === side}
              onClick={() => enter({ opponent: choice })}
            >
              {choice}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
  return (
    <Sheet title="The GM's dice" onClose={onClose}>
      <Form onSubmit={() => task.run(settle)}>
        <p class="hint clipped">Yours: {thrown.call}</p>
        {!isPool && sideEntry}
        <FaceEntry
          side="opponent"
          thrower="The GM"
          sides={dieSides}
          label="The GM's faces"
          placeholder=""
          value={faces}
          isFull={isFull}
          status={{ text: problem ?? prompt, tone: problem ? "problem" : "hint" }}
          onChange={(change) => enter({ faces: change(entered().faces) })}
        />
        {isPool && sideEntry}
        <TaskState task={task} />
        <Button kind="primary" disabled={task.busy || !isComplete}>
          Settle it
        </Button>
      </Form>
    </Sheet>
  );
}
