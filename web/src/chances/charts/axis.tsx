import "./charts.css";

// The scale of chances behind a chart.

const STEPS = [1, 2, 5, 10, 25];
const IN_WORDS: Record<number, string> = { 0: "never", 50: "even", 100: "sure" };

export type Axis = { top: number; marks: { share: number; label: string }[] };

/** Round percentages that reach the tallest share. Without figures, few of them have a name. */
export function axisFor(tallest: number, showsFigures: boolean): Axis {
  const step = STEPS.find((each) => 4 * each >= 100 * tallest) ?? 25;
  const count = Math.ceil((100 * tallest) / step) || 1;
  const marks = Array.from({ length: count + 1 }, (_, at) => ({
    share: (at * step) / 100,
    label: showsFigures ? `${at * step}%` : (tallest > 0.5 && IN_WORDS[at * step]) || "",
  }));
  return { top: (count * step) / 100, marks };
}

export function GridLines({ axis }: { axis: Axis }) {
  return (
    <div class="grid-lines" aria-hidden="true">
      {axis.marks.map(({ share, label }) => (
        <span key={share} style={{ bottom: `${(100 * share) / axis.top}%` }} data-label={label} />
      ))}
    </div>
  );
}
