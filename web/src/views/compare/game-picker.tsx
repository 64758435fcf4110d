import { OptionsButton } from "../../components/contest/options";
import { catalog } from "../../engine/catalog";
import type { ContestModel } from "../../model/contest";
import { PLACES } from "./columns";

export function GamePicker({ model, at }: { model: ContestModel; at: number }) {
  const game = model.game.value;
  const listed = (isGame: boolean) =>
    catalog.mechanics
      .filter(({ playable }) => playable === isGame)
      .map(({ key, title }) => (
        <option key={key} value={key}>
          {title}
        </option>
      ));
  return (
    <div class={`game-picker series-${at}`}>
      <select
        aria-label={PLACES[at]}
        value={game.key}
        onChange={(event) => model.returnTo(event.currentTarget.value)}
      >
        <optgroup label="Games">{listed(true)}</optgroup>
        <optgroup label="Yardsticks">{listed(false)}</optgroup>
      </select>
      <OptionsButton
        game={game}
        onChoose={(name, value) => model.setOption(name, value)}
        column={PLACES[at]}
      />
    </div>
  );
}
