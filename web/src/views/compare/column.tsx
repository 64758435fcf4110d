import { OddsBar } from "../../components/contest/odds-bar";
import { OptionsButton } from "../../components/contest/options";
import { SideControl } from "../../components/contest/side-control";
import { ROLES } from "../../engine/api";
import { catalog, mechanicOf } from "../../engine/catalog";
import type { ContestModel } from "../../model/contest";
import type { Models } from "../../model/models";
import { inputOf } from "../../model/setup";

export type Columns = Models["columns"];

const LETTERS = ["A", "B"];

export const contestsIn = ({ left, right }: Columns) => ({
  left: inputOf(left.summary.value),
  right: inputOf(right.summary.value),
});

/** Lettered, since both columns may hold the same game. */
export const columnNames = ({ left, right }: Columns) =>
  [left, right].map(
    ({ summary }, at) => `${LETTERS[at]} · ${mechanicOf(summary.value.game.key).title}`,
  );

export function Column({ model, at }: { model: ContestModel; at: number }) {
  const { game } = model.setup.value;
  const { title } = model.summary.value;
  const mechanic = mechanicOf(game.key);
  const column = `Column ${LETTERS[at]}`;
  const choose = (name: string, value: string | number) => model.setOption(name, value);
  const listed = (isGame: boolean) =>
    catalog.mechanics
      .filter(({ playable }) => playable === isGame)
      .map(({ key, title }) => (
        <option key={key} value={key}>
          {title}
        </option>
      ));
  return (
    <section class="card stack tight" aria-label={column}>
      <div class="row">
        <h3 class={`key series-${at}`}>{LETTERS[at]}</h3>
        <select
          class="mechanic"
          aria-label={`${column}: mechanic`}
          value={game.key}
          onChange={(event) => model.setGame(mechanicOf(event.currentTarget.value).opening.game)}
        >
          <optgroup label="Games">{listed(true)}</optgroup>
          <optgroup label="Yardsticks">{listed(false)}</optgroup>
        </select>
        <OptionsButton game={game} onChoose={choose} column={column} />
      </div>
      <p class="hint">
        {title !== mechanic.title && `${title}. `}
        {mechanic.summary}
      </p>
      {ROLES.map((role) => (
        <SideControl key={role} model={model} side={role} column={column} />
      ))}
      <OddsBar model={model} />
    </section>
  );
}
