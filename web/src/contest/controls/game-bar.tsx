import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { ROLES } from "../../python/api";
import { playable } from "../../python/catalog";
import { useServices, useSettings } from "../../services/use-services";
import { Button, Segmented } from "../../ui/controls";
import { toldOf } from "../state/die-change";
import type { GameChoice } from "../state/game-choice";
import { isSameGame } from "../state/setup";
import { OptionsButton, OptionsSheet } from "./game-options";
import "./controls.css";

export const GAME_CHOICES = playable.map(({ key, title }) => [key, title] as const);

type Props = {
  choice: GameChoice;
  /** Without, the view offers its own way to a `GameOptionsSheet`. */
  hasOptions?: boolean;
  children?: ComponentChildren;
};

/** The switch between the games, and the way to their options. */
export function GameBar({ choice, hasOptions = true, children }: Props) {
  const { notices } = useServices();
  const options = useOptions(choice);
  const { game, dieChanged } = options;
  // The sheet says it if it is open. A switch of game, or a slow start, changes the die without it.
  const said = useRef(dieChanged);
  useEffect(() => {
    const isNews = dieChanged && dieChanged !== said.current;
    if (isNews && !document.querySelector("dialog[open]")) notices.notify(dieChanged);
    said.current = dieChanged;
  }, [dieChanged]);
  return (
    <div class="game-bar">
      <Segmented
        label="Game"
        value={game.key}
        choices={GAME_CHOICES}
        onChange={choice.chooseGame}
      />
      {hasOptions && <OptionsButton {...options} />}
      {children}
    </div>
  );
}

export function GameOptionsSheet({ choice, onClose }: { choice: GameChoice; onClose(): void }) {
  return <OptionsSheet {...useOptions(choice)} onClose={onClose} />;
}

function useOptions(choice: GameChoice) {
  const { contest } = choice;
  const game = contest.game.value;
  const saved = useSettings().savedGame(game.key);
  return {
    game,
    onChoose: choice.chooseOption,
    dieChanged: choice.dieChanged ?? toldOf([contest.dieChange.value], ROLES),
    children: !isSameGame(game, saved) && (
      <p class="prompt heading">
        <span>These are not your saved options.</span>
        <Button onClick={() => (choice.setGame ? choice.setGame(saved) : contest.setGame(saved))}>
          Restore
        </Button>
      </p>
    ),
  };
}
