// The changes to the foes that would make the scene as hard as the GM wants.

import { useMemo, useState } from "preact/hooks";
import { useOddsStyle } from "../../../chances/odds-style";
import type { Difficulty, FairChange, Forecast } from "../../../python/api";
import { TaskState } from "../../../services/controls";
import { useServices } from "../../../services/use-services";
import { Problem, Segmented } from "../../../ui/controls";
import { Awaiting } from "../../../ui/progress";
import { capitalised, inReadingOrder } from "../../../ui/words";
import { type AtTable, useCommands, useSceneAnswer } from "../use-scene";

type Outlook = Forecast["difficulty"];
type Props = AtTable & { forecast: Forecast; onDone(): void };

export function MakeFair(props: Props) {
  const { difficulty: now, ladder } = props.forecast;
  const [wanted = now, want] = useState<Outlook>();
  const choices = ladder.map((word): [Outlook, string] => [word, capitalised(word)]);
  // A change to the foes in mid-round could void real dice that have been thrown for it.
  if (props.board.isMidRound)
    return <p class="hint">Finish the round to make it easier or harder.</p>;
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

function Changes({ scene, forecast, difficulty, onDone }: Props & { difficulty: Difficulty }) {
  const { notices } = useServices();
  const { worded } = useOddsStyle();
  // A forecast that only settles is no new question.
  const party_wins = useMemo(() => forecast.partyWins.share, [scene.key, forecast.difficulty]);
  const asked = { difficulty, party_wins };
  const answer = useSceneAnswer(scene, "make_fair", asked);
  const { value, error } = answer;
  const commands = useCommands(scene);
  async function apply({ lever, by, text }: FairChange) {
    await scene.send({ do: "rebalance", lever, by });
    notices.notify(inReadingOrder(`Done: ${text}. Undo takes it back.`));
    onDone();
  }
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
          {...commands.startedBy(() => apply(change))}
        >
          <span>{inReadingOrder(change.text)}</span> <small>{worded(change.partyWins)}</small>
        </button>
      ))}
      <Problem text={error?.message} />
      <TaskState task={commands} />
    </>
  );
}
