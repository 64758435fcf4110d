import { useOddsStyle } from "../../chances/odds-style";
import { useAnswer } from "../../services/use-services";
import { Problem } from "../../ui/controls";
import { Awaiting } from "../../ui/progress";
import { inputsOf, type Props, type WithContests } from "./compare-model";
import "../../chances/conclusion.css";

export function Conclusion({ compare }: Props) {
  const answer = useAnswer("conclusion", compare.question);
  const { value, pending, error } = answer;
  const { worded, showsOdds } = useOddsStyle();
  const note = compare.note.value;
  const contests = compare.rested.value;
  const isApart = compare.isApart.value;
  return (
    <section
      class="conclusion"
      aria-label="Where they differ"
      aria-busy={pending}
      data-apart={isApart}
    >
      <Awaiting label="Working out where they differ" answer={answer} />
      {note && (
        <p class="compare-note" dir="auto">
          {note}
        </p>
      )}
      {value && value.legend.length > 0 && (
        <div class="legend">
          {value.legend.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </div>
      )}
      {isApart && contests && showsOdds && <SetApart compare={compare} contests={contests} />}
      {isApart && <p class="basis">{value?.basis}</p>}
      <ul data-testid="compare-summary" aria-live="polite">
        {value?.findings.map((finding) => (
          <li key={finding.text}>{worded(finding)}</li>
        ))}
      </ul>
      {pending && !value && <p class="hint">Working out where they differ…</p>}
      <Problem text={error?.message} />
      <p class="print-only">{value?.rules.join(". ")}.</p>
    </section>
  );
}

function SetApart({ compare, contests }: WithContests) {
  const answer = useAnswer("set_apart", inputsOf(contests));
  const { worded } = useOddsStyle();
  const isValid = compare.columns.every(({ error }) => !error.value);
  return (
    <>
      <p class="set-apart dims" role="status" aria-busy={answer.pending}>
        Set apart: {isValid ? answer.value && worded(answer.value) : "one side needs mending."}
      </p>
      <Awaiting answer={answer} />
    </>
  );
}
