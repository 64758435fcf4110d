import { ask } from "../../engine/ask";
import { useWork } from "../../engine/use-answer";
import { Card } from "../../ui/card";
import { FiguresOnly } from "../../ui/chance";
import { DataTable } from "../../ui/data-table";
import { type Columns, columnNames } from "./column";

export function Profiles({ left, right }: Columns) {
  const games = [left.game, right.game];
  const answer = useWork(JSON.stringify(games), (watching) =>
    Promise.all(games.map((game) => ask("profile", { game }, watching))),
  );
  const profiles = answer.value;
  const names = columnNames();
  return (
    <Card title="The character of each" answer={answer}>
      {profiles && (
        <FiguresOnly>
          <DataTable
            visible
            caption="How the two mechanics play"
            head={["Measure", ...names]}
            rows={Object.keys(profiles[0]?.figures ?? {}).map((name) => [
              name,
              ...profiles.map(({ figures }) => figures[name] ?? ""),
            ])}
          />
          {profiles.map(({ basis }, at) => (
            <p key={at} class="hint">
              In {names[at]}, {basis}.
            </p>
          ))}
        </FiguresOnly>
      )}
    </Card>
  );
}
