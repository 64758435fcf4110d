import { useEffect, useState } from "preact/hooks";
import { Button } from "./controls";
import type { UnderWay, WorkState } from "./use-work";

const A_LONG_WAIT_MS = 2000;

/** A bar, and a way out once the wait has grown long. */
export function Progress({ label, of }: { label?: string; of: UnderWay }) {
  const [isLong, setLong] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLong(true), A_LONG_WAIT_MS);
    return () => clearTimeout(timer);
  }, []);
  const { progress, isSaving, stop } = of;
  return (
    <>
      {label && <progress aria-label={label} value={progress ?? 0} />}
      {/* With no progress yet, the wait is for the rules to load. */}
      {isLong && stop && progress !== undefined && (
        <p class="heading long-wait">
          <span class="hint">{isSaving ? "Saving…" : `${Math.floor(100 * progress)}% done`}</span>
          <Button disabled={isSaving} onClick={stop}>
            Stop
          </Button>
        </p>
      )}
    </>
  );
}

/** All that there is to say while an answer has not come. With no `label`, it has no bar. */
export function Awaiting({ label, answer }: { label?: string; answer: WorkState<unknown> }) {
  if (answer.pending) return <Progress label={label} of={answer} />;
  if (!answer.restart) return null;
  return (
    <p class="heading long-wait">
      <span class="hint">Stopped.</span>
      <Button onClick={answer.restart}>Start again</Button>
    </p>
  );
}
