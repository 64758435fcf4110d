import { OptionsButton } from "../../contest/controls/game-options";
import type { Mechanic } from "../../python/api";
import { catalog, mechanicOf, playable } from "../../python/catalog";
import { PLACE_NAMES, type Props } from "./compare-model";

export function GamePicker({ compare, at }: Props & { at: 0 | 1 }) {
  const game = compare.games.value[at];
  const listed = (mechanics: Mechanic[]) =>
    mechanics.map(({ key, title }) => (
      <option key={key} value={key}>
        {title}
      </option>
    ));
  const yardsticks = catalog.mechanics.filter((mechanic) => !mechanic.playable);
  return (
    <div class={`game-picker series-${at}`}>
      <select
        aria-label={PLACE_NAMES[at]}
        value={game.key}
        onChange={(event) => compare.chooseGame(at, event.currentTarget.value)}
      >
        <optgroup label="Games">{listed(playable)}</optgroup>
        <optgroup label="Yardsticks">{listed(yardsticks)}</optgroup>
      </select>
      <OptionsButton
        game={game}
        onChoose={(name, value) => compare.chooseOption(at, name, value)}
        column={PLACE_NAMES[at]}
      >
        <p class="hint">{mechanicOf(game.key).summary}</p>
      </OptionsButton>
    </div>
  );
}
