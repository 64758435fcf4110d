import type { Fighter, Game } from "../../../python/api";
import { mechanicOf } from "../../../python/catalog";
import { useAnswer, useLoaded } from "../../../services/use-services";
import { memberOf } from "../../../storage/stores/character";
import { Button, Problem } from "../../../ui/controls";
import { Sheet } from "../../../ui/sheet";
import { withMinus } from "../../../ui/words";
import { Choice } from "../choice";

type Props = {
  title: string;
  game: Game;
  onPick(fighter: Fighter): void;
  onClose(): void;
};

/** The saved characters, each as Python says that they would fight. */
export function PickFighterSheet({ title, game, onPick, onClose }: Props) {
  const characters = useLoaded("characters");
  const saved = characters.byName.value.map(memberOf);
  const answer = useAnswer("saved_fighters", { game, characters: saved });
  const { value: fighters, pending, error } = answer;
  const isKnown = characters.loaded.value && !pending;
  function pick(fighter: Fighter) {
    onPick(fighter);
    onClose();
  }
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
      <div class="stack tight">
        {fighters?.map((fighter, at) => (
          <Choice key={at} onClick={() => pick(fighter)}>
            <b dir="auto">{fighter.name}</b>
            <br /> <small>{withMinus(figuresOf(fighter))}</small>
          </Choice>
        ))}
      </div>
    </Sheet>
  );
}

const figuresOf = ({ attack, defense, health, damage, armour }: Fighter) =>
  `Attack ${attack}, defense ${defense}, health ${health}, damage ${damage}${armour ? `, armour ${armour}` : ""}`;
