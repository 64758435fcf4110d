// The character of the two games, and of every other on the same measures.

import { useOddsStyle } from "../../chances/odds-style";
import { isSameGame } from "../../contest/state/setup";
import type { Characters as Answer, Game } from "../../python/api";
import { useAnswer } from "../../services/use-services";
import { Card, Fold } from "../../ui/card";
import { DataTable } from "../../ui/data-table";
import type { Props } from "./questions";

type TraitsProps = { found: Answer; compared: Game[] };

export function GameTraits({ compare }: Props) {
  const answer = useAnswer("characters", compare.question);
  const found = answer.value;
  const compared = Object.values(answer.asked ?? {});
  function bringIn(game: Game) {
    compare.setGame(1, game);
    scrollTo(0, 0);
  }
  return (
    <>
      <Card title="The character of each" kind="characters" answer={answer}>
        {found && <SideBySide found={found} compared={compared} />}
      </Card>
      <Fold title="Every game and yardstick">
        {found && <EveryGame found={found} compared={compared} onPick={bringIn} />}
      </Fold>
    </>
  );
}

/** The measures that the chosen style of odds allows, each with its place among a row's cells. */
function useMeasures({ measures }: Answer) {
  const { showsOdds } = useOddsStyle();
  return measures.map((it, at) => ({ ...it, at })).filter(({ isOdds }) => showsOdds || !isOdds);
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
    return <p class="hint">The two are alike in every measure of character shown here.</p>;
  return (
    <>
      <DataTable
        visible
        kind="side-by-side"
        head={[
          <span key="" class="sr-only">
            Measure
          </span>,
          ...found.names,
        ]}
        headClass={(at) => (at > 0 ? `key series-${at - 1}` : undefined)}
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
  return (
    <div class="card stack every-game">
      <p class="hint">Tap one to set it against the first game.</p>
      <div class="across-scroll">
        <table class="data" data-figures={showsFigures}>
          <thead>
            <tr>
              <th scope="col">Game</th>
              {measures.map(({ name }) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {found.rows.map(({ game, title, cells }) => {
              const place = compared.findIndex((each) => isSameGame(each, game));
              return (
                <tr key={title} data-compared={place >= 0}>
                  <th scope="row">
                    <button
                      type="button"
                      class={place < 0 ? "" : `key series-${place}`}
                      aria-pressed={place >= 0}
                      onClick={() => place < 0 && onPick(game)}
                    >
                      {title}
                    </button>
                  </th>
                  {measures.map(({ at }) => (
                    <td key={at}>{cells[at] && worded(cells[at])}</td>
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
      <p class="hint measures">
        {measures.map(({ name, meaning }) => (
          <span key={name}>
            <b>{name}:</b> {meaning}.{" "}
          </span>
        ))}
      </p>
    </div>
  );
}
