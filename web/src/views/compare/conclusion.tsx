import { useOddsStyle } from "../../components/chance";
import { useAnswer } from "../../components/services";
import { Problem } from "../../ui/controls";
import { type Columns, gamesIn } from "./columns";

export function Conclusion({ columns, note }: { columns: Columns; note: string }) {
  const { value, pending, error } = useAnswer("conclusion", gamesIn(columns));
  const { worded } = useOddsStyle();
  return (
    <section class="conclusion" aria-label="Where they differ" aria-busy={pending}>
      {note && (
        <p class="compare-note" dir="auto">
          {note}
        </p>
      )}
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
