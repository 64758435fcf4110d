import type { ComponentChildren } from "preact";
import { playable } from "../../engine/catalog";
import { isSameGame } from "../../model/contest";
import type { PlayModel } from "../../model/play";
import { Button, Segmented } from "../../ui/controls";
import { useSettings } from "../services";
import { OptionsButton } from "./options";

export const GAME_CHOICES = playable.map(({ key, title }) => [key, title] as const);

/** The switch between the games, for the contest that Play and Odds share. */
export function GameBar({ play, children }: { play: PlayModel; children?: ComponentChildren }) {
  const { contest, chooseGame, chooseOption } = play;
  const { game } = contest.setup.value;
  const saved = useSettings().savedGame(game.key);
  return (
    <div class="game-bar">
      <Segmented label="Game" value={game.key} choices={GAME_CHOICES} onChange={chooseGame} />
      <OptionsButton game={game} onChoose={chooseOption} />
      {children}
      {!isSameGame(game, saved) && (
        <p class="prompt heading">
          <span>Not your saved options: {contest.summary.value.title}.</span>
          <Button onClick={() => contest.setOptions(saved)}>Restore</Button>
        </p>
      )}
    </div>
  );
}
