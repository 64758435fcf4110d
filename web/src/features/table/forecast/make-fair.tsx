// The changes to the foes that would make a fight as hard as the GM wants.

import { useState } from "preact/hooks";
import { useOddsStyle } from "../../../chances/odds-style";
import type { Difficulty, FairChange, Forecast } from "../../../python/api";
import { TaskState } from "../../../services/controls";
import { useServices } from "../../../services/use-services";
import { Problem, Segmented } from "../../../ui/controls";
import { Awaiting } from "../../../ui/progress";
import { useTask, useWork, type Watching } from "../../../ui/use-work";
import { capitalised, inReadingOrder } from "../../../ui/words";
import type { AtTable } from "../use-scene";

type Outlook = Forecast["difficulty"];

type Props<Change> = {
  forecast: Forecast;
  /** Changes whenever the fight does. */
  question: string;
  find(difficulty: Difficulty, watching: Watching): Promise<Change[]>;
  apply(change: Change): Promise<unknown>;
};

export function MakeFair<Change extends FairChange>(props: Props<Change>) {
  const { difficulty: now, ladder } = props.forecast;
  const [wanted = now, want] = useState<Outlook>();
  const choices = ladder.map((word): [Outlook, string] => [word, capitalised(word)]);
  return (
    <section class="stack tight" aria-label="Make it fair">
      <p class="hint">It is {now === "stalemate" ? "a stalemate" : now} now. Make it:</p>
      <Segmented label="How hard" value={wanted} choices={choices} onChange={want} />
      {wanted !== now && wanted !== "stalemate" && (
        <Changes key={wanted} {...props} difficulty={wanted} />
      )}
    </section>
  );
}

function Changes<Change extends FairChange>(props: Props<Change> & { difficulty: Difficulty }) {
  const { question, difficulty, find, apply } = props;
  const { worded } = useOddsStyle();
  const answer = useWork(question, (watching) => find(difficulty, watching));
  const { value, error } = answer;
  const applying = useTask();
  if (answer.pending || answer.restart) return <Awaiting label="Trying changes" answer={answer} />;
  return (
    <>
      {value?.[0]?.difficulty !== difficulty && !error && (
        <p class="hint">
          No one change makes it {difficulty}.{value?.[0] && " This comes nearest:"}
        </p>
      )}
      {value?.map((change) => (
        <button
          key={change.lever}
          type="button"
          class="button change"
          {...applying.startedBy(() => apply(change))}
        >
          <span>{inReadingOrder(change.text)}</span> <small>{worded(change.partyWins)}</small>
        </button>
      ))}
      <Problem text={error?.message} />
      <TaskState task={applying} />
    </>
  );
}

type SceneProps = AtTable & { forecast: Forecast; onDone(): void };

export function MakeSceneFair({ scene, board, forecast, onDone }: SceneProps) {
  const { engine, notices } = useServices();
  const party_wins = forecast.partyWins.share;
  // A change to the foes in mid-round could void real dice that have been thrown for it.
  if (board.isMidRound) return <p class="hint">Finish the round to make it easier or harder.</p>;
  async function apply({ lever, by, text }: FairChange) {
    await scene.send({ do: "rebalance", lever, by });
    notices.notify(inReadingOrder(`Done: ${text}. Undo takes it back.`));
    onDone();
  }
  return (
    <MakeFair
      forecast={forecast}
      question={`${scene.key} ${party_wins}`}
      find={(difficulty, watching) =>
        engine.ask("make_fair", { scene: scene.question, difficulty, party_wins }, watching)
      }
      apply={apply}
    />
  );
}
