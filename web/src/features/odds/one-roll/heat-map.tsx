import { useEffect, useMemo, useState } from "preact/hooks";
import { gridPicture } from "../../../chances/charts/pictures";
import { useOddsStyle } from "../../../chances/odds-style";
import type { ContestModel } from "../../../contest/state/contest-model";
import type { MatchUpGrid, MatchUpRow, Measure } from "../../../python/api";
import { moveFocus } from "../../../ui/arrow-keys";
import "./heat-map.css";

type Props = { model: ContestModel; table: MatchUpGrid; measure: Measure; stale: boolean };

const SHADES = 4;
const CELLS_A_FRAME = 170;

export const GUT_KEY = "▲ much more, △ more, · level, ▽ less, ▼ much less.";

export const isChance = (measure: Measure) => measure === "win" || measure === "tie";

const largestIn = (rows: MatchUpRow[]) =>
  Math.max(...rows.flatMap(({ cells }) => cells.map(({ value }) => Math.abs(value)))) || 1;
const leanOf = (value: number, measure: Measure, largest: number) =>
  measure === "win" ? 2 * value - 1 : value / largest;

export function HeatMap({ model, table, measure, stale }: Props) {
  const { rows, rules, caption } = table;
  const summary = model.rested.value;
  const [actor, opponent] = [summary.actor.text, summary.opponent.text];
  const columns = rows[0]?.cells ?? [];
  const drawn = useGradually(rows, Math.ceil(CELLS_A_FRAME / columns.length));
  const largest = useMemo(() => largestIn(rows), [rows]);
  const holdsContest =
    rows.some((row) => row.actor.text === actor) &&
    columns.some((cell) => cell.opponent.text === opponent);
  return (
    <div class="heat-scroll" inert={stale}>
      <table
        class="heat"
        data-measure={measure}
        data-large={columns.length > 13}
        style={{ "--columns": columns.length }}
        data-roving
      >
        <caption class="sr-only">{`${caption}. ${rules}.`}</caption>
        <thead>
          <tr>
            <th scope="col">
              <span class="sr-only">Actor against opponent</span>
            </th>
            {columns.map(({ opponent: { text } }) => (
              <th key={text} scope="col">
                <SideHeading text={text} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, drawn).map((row, at) => (
            <HeatRow
              key={at}
              model={model}
              row={row}
              measure={measure}
              largest={largest}
              current={row.actor.text === actor ? opponent : undefined}
              takesFocus={!holdsContest && at === 0}
            />
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** Breaks before a modifier, which would not fit beside the dice in a narrow column. */
function SideHeading({ text }: { text: string }) {
  const [dice, modifier] = text.split(/(?<=d)/);
  return (
    <>
      {dice}
      {modifier && <small>{modifier.replace("-", "−")}</small>}
    </>
  );
}

/** How many rows to draw. A large grid arrives over a few frames, so that none is a long one. */
function useGradually(rows: MatchUpRow[], step: number): number {
  const [state, setState] = useState({ rows, drawn: step });
  const drawn = state.rows === rows ? state.drawn : step;
  useEffect(() => {
    if (drawn < rows.length) setState({ rows, drawn: drawn + step });
  }, [rows, drawn, step]);
  return drawn;
}

type HeatRowProps = {
  model: ContestModel;
  row: MatchUpRow;
  measure: Measure;
  largest: number;
  current?: string;
  takesFocus: boolean;
};

function HeatRow({ model, row, measure, largest, current, takesFocus }: HeatRowProps) {
  const { showsFigures: figures } = useOddsStyle();
  // The row is memoised, so that moving a slider redraws two rows and not the grid.
  return useMemo(
    () => (
      <tr>
        <th scope="row">
          <SideHeading text={row.actor.text} />
        </th>
        {row.cells.map(({ opponent, value, text, short, words }, at) => {
          const shade = Math.round(SHADES * leanOf(value, measure, largest));
          const isCurrent = opponent.text === current;
          return (
            <td key={at}>
              <button
                type="button"
                data-shade={shade}
                data-text={figures ? text : undefined}
                data-short={figures ? short : gutMark(shade)}
                aria-label={`${row.actor.text} v ${opponent.text}: ${figures ? text : words}`}
                aria-current={isCurrent}
                tabIndex={isCurrent || (takesFocus && at === 0) ? 0 : -1}
                onKeyDown={(event) => moveFocus(event, row.cells.length)}
                onClick={() => model.loadLevels({ actor: row.actor, opponent })}
              ></button>
            </td>
          );
        })}
      </tr>
    ),
    [row, measure, largest, current, takesFocus, figures],
  );
}

export function heatPicture(
  table: MatchUpGrid,
  measure: Measure,
  showsFigures: boolean,
): Promise<File> {
  const largest = largestIn(table.rows);
  const rows = table.rows.map(({ actor, cells }) => ({
    name: actor.text,
    cells: cells.map(({ value, short }) => {
      const lean = leanOf(value, measure, largest);
      const figure = isChance(measure) ? `${short}%` : short;
      return { lean, text: showsFigures ? figure : (gutMark(Math.round(SHADES * lean)) ?? "") };
    }),
  }));
  const key = `Actor down the side, opponent along the top. ${showsFigures ? "" : GUT_KEY}`;
  return gridPicture(
    { name: table.fileStem, title: table.caption, notes: [key, table.rules] },
    { columns: table.rows[0]?.cells.map(({ opponent }) => opponent.text) ?? [], rows },
  );
}

/** With figures off, a mark still says what the colour does. */
const gutMark = (shade: number) => "▼▼▽▽·△△▲▲"[shade + SHADES];
