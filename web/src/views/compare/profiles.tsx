import { FiguresOnly } from "../../components/chance";
import { useAsk } from "../../components/services";
import { Card } from "../../ui/card";
import { DataTable } from "../../ui/data-table";
import { useWork } from "../../ui/use-work";
import { type Columns, columnNames, contestsIn } from "./column";

export function Profiles(columns: Columns) {
  const ask = useAsk();
  const { left, right } = contestsIn(columns);
  const games = [left.game, right.game];
  const answer = useWork(JSON.stringify(games), (watching) =>
    Promise.all(games.map((game) => ask("profile", { game }, watching))),
  );
  const profiles = answer.value;
  const names = columnNames(columns);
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
