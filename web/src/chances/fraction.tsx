import { Fold } from "../ui/card";
import { Problem } from "../ui/controls";
import { Awaiting } from "../ui/progress";
import { useWork, type Watching } from "../ui/use-work";

const LONGEST_INLINE = 60;

export function Fraction({ exact }: { exact: string }) {
  if (exact.length <= LONGEST_INLINE) return <span class="fraction">=&nbsp;{exact}</span>;
  return (
    <details class="fraction">
      <summary>Exact fraction</summary>
      {exact}
    </details>
  );
}

type Props = { title: string; count(watching: Watching): Promise<string[]> };

/** Lines that are counted only while this is open. Give it a `key` that names its question. */
export const FractionsOnRequest = (props: Props) => (
  <Fold title={props.title} kind="fraction">
    <Counted {...props} />
  </Fold>
);

function Counted({ count }: Props) {
  const answer = useWork("", count);
  return (
    <div class="stack tight" aria-live="off">
      <Awaiting label="Working out the fraction" answer={answer} />
      <Problem text={answer.error?.message} />
      {answer.value?.map((line, at) => (
        <p key={at}>{line}</p>
      ))}
    </div>
  );
}
