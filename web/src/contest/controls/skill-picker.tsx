import { useLoaded } from "../../services/use-services";
import type { Character } from "../../storage/stores/character";
import { Button } from "../../ui/controls";
import type { ContestModel } from "../state/contest-model";
import { type SkillSource, sourceOf } from "../state/side";

type Props = {
  model: ContestModel;
  onPick(source: SkillSource): void;
  onAdd?(source: SkillSource): void;
};

/** The saved characters' skills for this game, each a tap from becoming the side. */
export function SkillPicker({ model, onPick, onAdd }: Props) {
  const characters = useLoaded("characters");
  const skillsOf = ({ skills }: Character) =>
    skills.filter((skill) => skill.game === model.game.value.key);
  const cast = characters.byName.value.filter((character) => skillsOf(character).length > 0);
  function buttonsFor(source: SkillSource) {
    const { name, value } = source.skill;
    const addLabel = `Add ${source.name}'s ${name} to the force`;
    return (
      <span key={name} class="joined">
        <Button label={`${source.name}: ${name} ${value}`} onClick={() => onPick(source)}>
          <bdi class="clipped">{name}</bdi> <b>{value}</b>
        </Button>
        {onAdd && <Button icon="plus" label={addLabel} onClick={() => onAdd(source)} />}
      </span>
    );
  }
  if (cast.length === 0) return null;
  return (
    <div class="cast">
      {cast.map((character) => (
        <div key={character.id} class="row wrap">
          <h3 class="clipped" dir="auto">
            {character.name}
          </h3>
          {skillsOf(character).map((skill) => buttonsFor(sourceOf(character, skill)))}
        </div>
      ))}
    </div>
  );
}
