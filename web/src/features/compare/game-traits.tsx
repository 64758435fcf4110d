// The two games, and every other, on the same few measures.

import { useOddsStyle } from "../../chances/odds-style";
import { isSameGame } from "../../contest/state/setup";
import type { AllTraits, Game } from "../../python/api";
import { useAnswer } from "../../services/use-services";
import { Card, Fold } from "../../ui/card";
import { DataTable } from "../../ui/data-table";
import type { Props } from "./compare-model";

type TraitsProps = { found: AllTraits; compared: Game[] };

export function GameTraits({ compare }: Props) {
  const answer = useAnswer("game_traits", compare.question);
  const found = answer.value;
  const compared = Object.values(answer.asked ?? {});
  function bringIn(game: Game) {
    compare.setGame(1, game);
    scrollTo(0, 0);
  }
  return (
    <>
      <Card title="Side by side" kind="side-by-side" answer={answer}>
        {found && <SideBySide found={found} compared={compared} />}
      </Card>
      <Fold title="Every game and yardstick">
        {found && <EveryGame found={found} compared={compared} onPick={bringIn} />}
      </Fold>
    </>
  );
}

/** The measures that the chosen style of odds allows, each with its place among a row's cells. */
function useMeasures({ measures }: AllTraits) {
  const { showsOdds } = useOddsStyle();
  return measures
    .map((measure, at) => ({ ...measure, at }))
    .filter(({ isOdds }) => showsOdds || !isOdds);
}

/** Shows only the rows in which the two differ. */
function SideBySide({ found, compared }: TraitsProps) {
  const { worded, showsOdds } = useOddsStyle();
  const columns = compared.map((game) => found.rows.find((row) => isSameGame(row.game, game)));
  const rows = useMeasures(found).map(({ heading, at }) => ({
    heading,
    cells: columns.flatMap((column) => column?.cells[at] ?? []).map(worded),
  }));
  const differing = rows.filter(({ cells }) => cells[0] !== cells[1]);
  if (differing.length === 0)
    return <p class="hint">The two are alike in every measure shown here.</p>;
  const corner = <span class="sr-only">Measure</span>;
  const names = found.names.map((name, at) => (
    <span key={at} class={`key series-${at}`}>
      {name}
    </span>
  ));
  return (
    <>
      <DataTable
        visible
        head={[corner, ...names]}
        rows={differing.map(({ heading, cells }) => [heading, ...cells])}
      />
      <p class="hint">
        {differing.length < rows.length && "They are alike in the other measures. "}
        {showsOdds && found.bases.join(" ")}
      </p>
    </>
  );
}

function EveryGame({ found, compared, onPick }: TraitsProps & { onPick(game: Game): void }) {
  const { showsFigures, worded } = useOddsStyle();
  const measures = useMeasures(found);
  function rowOf({ game, title, cells }: AllTraits["rows"][number]) {
    const place = compared.findIndex((other) => isSameGame(other, game));
    const isCompared = place !== -1;
    const key = isCompared ? `key series-${place}` : "";
    const pick = () => !isCompared && onPick(game);
    const name = (
      <button type="button" class={key} aria-pressed={isCompared} onClick={pick}>
        {title}
      </button>
    );
    return [name, ...measures.map(({ at }) => cells[at] && worded(cells[at]))];
  }
  return (
    <div class="card stack every-game">
      <p class="hint">Tap one to set it against the first game.</p>
      <div class="across-scroll" data-figures={showsFigures}>
        <DataTable
          visible
          head={["Game", ...measures.map(({ name }) => name)]}
          rows={found.rows.map(rowOf)}
        />
      </div>
      <ul class="hint">
        {measures.map(({ name, meaning }) => (
          <li key={name}>
            <b>{name}:</b> {meaning}.
          </li>
        ))}
      </ul>
    </div>
  );
}
