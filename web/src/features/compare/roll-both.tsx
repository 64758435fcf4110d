import { useState } from "preact/hooks";
import type { Roller } from "../../contest/rolling/roller";
import type { ContestModel } from "../../contest/state/contest-model";
import { likenessOf } from "../../contest/state/setup";
import { useSolids } from "../../dice/animation/use-throw";
import { Felt } from "../../dice/felt";
import { Announcer } from "../../dice/verdict";
import type { ShownRoll } from "../../python/rolls";
import { Button } from "../../ui/controls";
import { once } from "../../ui/double-taps";
import { useTask } from "../../ui/use-work";
import { withMinus } from "../../ui/words";

export function RollBoth({ models, roller }: { models: ContestModel[]; roller: Roller }) {
  const [last, setLast] = useState<ShownRoll[]>([]);
  const [still, setStill] = useState<ShownRoll[]>([]);
  const task = useTask();
  useSolids(); // Its felts come only with their first roll, which would be too late.
  const isPresent = models.every(({ setup }, at) => last[at]?.madeWith === likenessOf(setup.value));
  const rolled = isPresent ? last : [];
  const roll = () =>
    Promise.all(models.map(({ setup }) => roller.trial(setup.value))).then(setLast, roller.explain);
  return (
    <>
      <Button kind="primary" icon="play" onClick={once(() => !task.busy && task.run(roll))}>
        Roll both
      </Button>
      {rolled.map((shown, at) => (
        <div key={at} class="stack tight">
          <p class="hint">{withMinus(shown.roll.record.title)}</p>
          <Felt {...shown} small onStill={() => setStill((now) => [...now.slice(-1), shown])} />
        </div>
      ))}
      <Announcer shown={rolled.every((shown) => still.includes(shown)) ? rolled : []} />
    </>
  );
}
