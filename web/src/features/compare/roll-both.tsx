import { useRef, useState } from "preact/hooks";
import type { Roller } from "../../contest/rolling/roller";
import type { ContestModel } from "../../contest/state/contest-model";
import { likenessOf } from "../../contest/state/setup";
import { useSolids } from "../../dice/animation/use-throw";
import { Felt } from "../../dice/felt";
import { Announcer } from "../../dice/verdict";
import type { ShownRoll } from "../../python/rolls";
import { Button } from "../../ui/controls";
import { once } from "../../ui/double-taps";
import { bringIntoSight } from "../../ui/into-sight";
import { useTask } from "../../ui/use-work";
import { withMinus } from "../../ui/words";

export function RollBoth({ models, roller }: { models: ContestModel[]; roller: Roller }) {
  const [last, setLast] = useState<ShownRoll[]>([]);
  const [still, setStill] = useState<ShownRoll[]>([]);
  const felts = useRef<HTMLDivElement>(null);
  const task = useTask();
  useSolids(); // Its felts come only with their first roll, which would be too late.
  const isPresent = models.every(({ setup }, at) => last[at]?.madeWith === likenessOf(setup.value));
  const rolled = isPresent ? last : [];
  function show(rolls: ShownRoll[]) {
    setLast(rolls);
    bringIntoSight(() => felts.current);
  }
  const roll = () =>
    Promise.all(models.map(({ setup }) => roller.trial(setup.value))).then(show, roller.explain);
  return (
    <>
      <Button kind="primary" icon="play" onClick={once(() => !task.busy && task.run(roll))}>
        Roll both
      </Button>
      {isPresent && (
        <div class="both-rolls" ref={felts}>
          {rolled.map((shown, at) => (
            <div key={at}>
              <p class={`hint key series-${at}`}>{withMinus(shown.roll.record.title)}</p>
              <Felt {...shown} small onStill={() => setStill((now) => [...now.slice(-1), shown])} />
            </div>
          ))}
        </div>
      )}
      <Announcer shown={rolled.every((shown) => still.includes(shown)) ? rolled : []} />
    </>
  );
}
