import type { ComponentChildren } from "preact";
import { playable } from "../engine/catalog";
import { chooseGame, chooseOption, play } from "../state/contests";
import { savedGame } from "../storage/settings";
import { Button, Segmented } from "../ui/controls";
import { isSameGame } from "./model";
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
      {!isSameGame(game, savedGame(game.key)) && (
        <p class="prompt heading">
          <span>Not your saved options: {play.summary.value.title}.</span>
          <Button onClick={() => play.setOptions(savedGame(game.key))}>Restore</Button>
        </p>
      )}
    </div>
  );
}
