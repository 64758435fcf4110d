import type { Roller } from "../../contest/rolling/roller";
import type { RepeatModels } from "../../results/roll-details";
import { RollList } from "../../results/roll-list";
import { useLoaded } from "../../services/use-services";

const LATEST = 20;

/** The latest rolls, for a screen that has room for them. */
export default function RunningLog({ roller, ...models }: RepeatModels & { roller: Roller }) {
  const rolls = useLoaded("rolls");
  const latest = rolls.newestFirst.value
    .slice(0, LATEST)
    .filter(({ link }, at) => at > 0 || link !== roller.inTheAir.value?.record.link);
  return (
    <section class="running-log" aria-label="Latest rolls" aria-busy={!rolls.loaded.value}>
      {rolls.loaded.value && latest.length === 0 && (
        <p class="empty">Your rolls will be listed here.</p>
      )}
      <RollList rolls={latest} {...models} />
    </section>
  );
}
