import type { ComponentChildren } from "preact";
import { playable } from "../../engine/catalog";
import type { GameChoice } from "../../model/play";
import { isSameGame } from "../../model/setup";
import { Button, Segmented } from "../../ui/controls";
import { useSettings } from "../services";
import { OptionsButton } from "./options";

export const GAME_CHOICES = playable.map(({ key, title }) => [key, title] as const);

/** The switch between the games, and the way to their options. */
export function GameBar({
  choice,
  children,
}: {
  choice: GameChoice;
  children?: ComponentChildren;
}) {
  const { contest, chooseGame, chooseOption } = choice;
  const game = contest.game.value;
  const saved = useSettings().savedGame(game.key);
  return (
    <div class="game-bar">
      <Segmented label="Game" value={game.key} choices={GAME_CHOICES} onChange={chooseGame} />
      <OptionsButton game={game} onChoose={chooseOption}>
        {!isSameGame(game, saved) && (
          <p class="prompt heading">
            <span>These are not your saved options.</span>
            <Button
              onClick={() => (choice.setGame ? choice.setGame(saved) : contest.setGame(saved))}
            >
              Restore
            </Button>
          </p>
        )}
      </OptionsButton>
      {children}
    </div>
  );
}
