// Every game and yardstick, on the same measures.

import { useOddsStyle } from "../../components/chance";
import { useAnswer } from "../../components/services";
import { isSameGame } from "../../model/setup";
import { Card } from "../../ui/card";
import { type Columns, gamesIn } from "./columns";

/** The measures before these are chances. */
const COUNTS = -2;

export function EveryGame(columns: Columns) {
  const answer = useAnswer("characters", gamesIn(columns));
  const { showsOdds, showsFigures, worded } = useOddsStyle();
  const shown = <Item,>(items: Item[] = []) => (showsOdds ? items : items.slice(COUNTS));
  const measures = shown(answer.value?.measures);
  const compared = Object.values(answer.asked ?? {});
  return (
    <Card title="The character of each" kind="every-game" answer={answer}>
      <p class="hint screen-only">Tap one to set it against the first game.</p>
      {answer.value && (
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
            {answer.value.rows.map(({ game, title, cells }) => {
              const place = compared.findIndex((each) => isSameGame(each, game));
              return (
                <tr key={title} data-compared={place >= 0}>
                  <th scope="row">
                    <button
                      type="button"
                      class={place < 0 ? "" : `key series-${place}`}
                      aria-pressed={place >= 0}
                      onClick={() => {
                        if (place < 0) columns.right.setGame(game);
                        scrollTo(0, 0);
                      }}
                    >
                      {title}
                    </button>
                  </th>
                  {shown(cells).map((cell, at) => (
                    <td key={at}>{worded(cell)}</td>
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
      )}
      <p class="hint measures">
        {measures.map(({ name, meaning }) => (
          <span key={name}>
            <b>{name}:</b> {meaning}.{" "}
          </span>
        ))}
      </p>
      <p class="hint">
        {answer.value?.rows
          .filter(({ game }) => compared.some((each) => isSameGame(each, game)))
          .map(({ title, basis }) => `In ${title}, ${basis}. `)}
      </p>
    </Card>
  );
}
