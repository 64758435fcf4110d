import type { ComponentChildren } from "preact";
import { playable } from "../engine/catalog";
import { chooseGame, chooseOption, play } from "../state/contests";
import { Segmented } from "../ui/controls";
import { OptionsButton } from "./options";

export const GAME_CHOICES = playable.map(({ key, title }) => [key, title] as const);

/** The switch between the games, for the contest that Play and Odds share. */
export function GameBar({ children }: { children?: ComponentChildren }) {
  const { game } = play.setup.value;
  return (
    <div class="game-bar">
      <Segmented label="Game" value={game.key} choices={GAME_CHOICES} onChange={chooseGame} />
      <OptionsButton game={game} onChoose={chooseOption} />
      {children}
    </div>
  );
}
