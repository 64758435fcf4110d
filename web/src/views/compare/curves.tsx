// Success against advantage, for both columns.

import { useState } from "preact/hooks";
import { useOddsStyle } from "../../components/chance";
import { useAsk } from "../../components/services";
import type { CurvePoint } from "../../engine/api";
import { Card } from "../../ui/card";
import { DataTable } from "../../ui/data-table";
import { moveFocus } from "../../ui/roving";
import { useWork } from "../../ui/use-work";
import { withSign } from "../../ui/words";
import { type Columns, columnNames, contestsIn } from "./column";

const [WIDTH, HEIGHT, PADDING] = [360, 190, 8];
const y = (share: number) => PADDING + (1 - share) * (HEIGHT - 2 * PADDING);

export function Curves(columns: Columns) {
  const ask = useAsk();
  const { left, right } = contestsIn(columns);
  const answer = useWork(JSON.stringify([left, right]), (watching) =>
    Promise.all([left, right].map((contest) => ask("curve", { contest }, watching))),
  );
  const steps = [columns.left, columns.right].map(({ summary }) => summary.value.scale.stepName);
  return (
    <Card title="Success against advantage" answer={answer}>
      {answer.value && <CurveChart names={columnNames(columns)} curves={answer.value} />}
      <p class="hint">
        The actor's chance by steps of advantage. A step is {steps[0]} in A and {steps[1]} in B.
      </p>
    </Card>
  );
}

function CurveChart({ curves, names }: { curves: CurvePoint[][]; names: string[] }) {
  const { showsFigures, said } = useOddsStyle();
  const [wanted, choose] = useState(1);
  const axis = [...new Set(curves.flat().map(({ advantage }) => advantage))].sort((a, b) => a - b);
  const chosen = axis.includes(wanted) ? wanted : 0;
  const x = (advantage: number) => ((axis.indexOf(advantage) + 0.5) * WIDTH) / axis.length;
  const tick = (advantage: number) => (advantage ? withSign(advantage) : "0");
  const textsAt = (advantage: number) =>
    curves.map((curve) => {
      const point = curve.find((each) => each.advantage === advantage);
      return point ? `${said(point.win)} (${point.sides})` : "past the limit";
    });
  return (
    <>
      <div class="curves">
        <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
          {[0, 0.25, 0.5, 0.75, 1].map((share) => (
            <g key={share} class="grid-line">
              <path d={`M0 ${y(share)}H${WIDTH}`} />
              {showsFigures && share >= 0.5 && <text y={y(share) + 12}>{100 * share}%</text>}
            </g>
          ))}
          {curves.map((curve, at) => (
            <g key={at} class={`series-${at}`}>
              <polyline
                points={curve
                  .map(({ advantage, win }) => `${x(advantage)},${y(win.share)}`)
                  .join(" ")}
              />
              {curve.map(({ advantage, win }) => (
                <circle
                  key={advantage}
                  cx={x(advantage)}
                  cy={y(win.share)}
                  r={advantage === chosen ? 6 : 3.5}
                />
              ))}
            </g>
          ))}
        </svg>
        <div class="pickers" data-roving>
          {axis.map((advantage) => (
            <button
              key={advantage}
              type="button"
              aria-label={`Advantage ${tick(advantage)}`}
              aria-pressed={advantage === chosen}
              tabIndex={advantage === chosen ? 0 : -1}
              onClick={() => choose(advantage)}
              onKeyDown={(event) => moveFocus(event, 1)?.click()}
            >
              {tick(advantage)}
            </button>
          ))}
        </div>
      </div>
      <div role="status">
        {textsAt(chosen).map((text, at) => (
          <p key={at}>
            <span class={`key series-${at}`}>{names[at]}: </span>
            {text}
          </p>
        ))}
      </div>
      <DataTable
        caption="The actor's chance at each advantage"
        head={["Advantage", ...names]}
        rows={axis.map((advantage) => [tick(advantage), ...textsAt(advantage)])}
      />
    </>
  );
}
