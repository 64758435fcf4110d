import { CoveredList } from "../../../cast/covered-list";
import type { Fighter, Game } from "../../../python/api";
import { mechanicOf } from "../../../python/catalog";
import { useAnswer, useLoaded } from "../../../services/use-services";
import { type Character, memberOf } from "../../../storage/stores/character";
import { Button, Problem } from "../../../ui/controls";
import { Sheet } from "../../../ui/sheet";
import { withMinus } from "../../../ui/words";

type Props = {
  title: string;
  game: Game;
  /** It is given while the Table's foes are covered, since the list would give them away. */
  onUncover?(): void;
  isHidden(character: Character): boolean;
  onPick(fighter: Fighter): void;
  onClose(): void;
};

/** The saved characters, each as Python says that they would fight. */
export function PickFighterSheet({ title, game, onUncover, isHidden, onPick, onClose }: Props) {
  const characters = useLoaded("characters");
  const saved = characters.byName.value.filter((character) => !isHidden(character)).map(memberOf);
  const answer = useAnswer("saved_fighters", { game, characters: saved });
  const { value: fighters, pending, error } = answer;
  const isKnown = characters.loaded.value && !pending;
  function pick(fighter: Fighter) {
    onPick(fighter);
    onClose();
  }
  if (onUncover)
    return (
      <Sheet title={title} onClose={onClose}>
        <CoveredList onUncover={onUncover} />
      </Sheet>
    );
  return (
    <Sheet title={title} onClose={onClose}>
      <Problem text={error?.message} />
      {!isKnown && <p class="hint">Gathering your characters…</p>}
      {isKnown && fighters?.length === 0 && (
        <>
          <p class="empty">You have no characters for {mechanicOf(game.key).title} yet.</p>
          <Button href="#characters">Add characters</Button>
        </>
      )}
      <ul class="stack tight fight-choices">
        {fighters?.map((fighter, at) => (
          <li key={at}>
            <button type="button" onClick={() => pick(fighter)}>
              <span>
                <b dir="auto">{fighter.name}</b> <small>{withMinus(figuresOf(fighter))}</small>
              </span>
            </button>
          </li>
        ))}
      </ul>
    </Sheet>
  );
}

const figuresOf = ({ attack, defense, health, damage }: Fighter) =>
  `Attack ${attack}, defense ${defense}, health ${health}, damage ${damage}`;
