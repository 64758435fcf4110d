// All about one side: its level, who it is, and in Tales the forces that make it up.

import { useEffect } from "preact/hooks";
import type { Role } from "../../engine/api";
import { catalog } from "../../engine/catalog";
import type { ContestModel } from "../../model/contest";
import { type SideSetup, type SkillSource, sourceOf } from "../../model/sides";
import { Button, Field, Form } from "../../ui/controls";
import { Sheet } from "../../ui/sheet";
import { useServices } from "../services";
import { Forces, useForces } from "./forces";
import { Level } from "./level";

type Props = { model: ContestModel; side: Role; title?: string; isNamed: boolean; onClose(): void };

export function SideSheet({ model, side: role, title, isNamed, onClose }: Props) {
  const forces = useForces(model, role);
  const side = model.setup.value[role];
  const addsForces = isNamed && model.opening.value.scale.ranks.length > 0;
  const label = (change: Partial<SideSetup>) =>
    model.setSide(role, { ...change, source: undefined });
  return (
    <Sheet
      title={title ?? (role === "actor" ? "The actor, who tries" : "The opponent, who resists")}
      onClose={onClose}
    >
      {isNamed && (
        <Cast
          game={model.setup.value.game.key}
          onPick={(source) => {
            model.setText(role, source.skill.value, {
              name: source.name,
              skill: source.skill.name,
              source,
            });
            onClose();
          }}
          onAdd={
            addsForces
              ? (source) =>
                  forces.add({ name: source.skill.name, value: source.skill.value, source })
              : undefined
          }
        />
      )}
      <Form
        onSubmit={() =>
          model.error.value?.field === role || (addsForces ? forces.finish(onClose) : onClose())
        }
      >
        <Level model={model} side={role} />
        {isNamed && (
          <div class="row even top">
            <Field
              label="Name"
              value={side.name}
              longest={catalog.longestName}
              onInput={(name) => label({ name })}
            />
            {!side.forces && (
              <Field
                label="Skill"
                value={side.skill}
                longest={catalog.longestName}
                onInput={(skill) => label({ skill })}
              />
            )}
          </div>
        )}
        {addsForces && <Forces forces={forces} />}
        <div class="row even">
          {isNamed && (
            <a class="button" href="#characters">
              Characters
            </a>
          )}
          <Button kind="primary">Done</Button>
        </div>
      </Form>
    </Sheet>
  );
}

type CastProps = {
  game: string;
  onPick(source: SkillSource): void;
  onAdd?(source: SkillSource): void;
};

function Cast({ game, onPick, onAdd }: CastProps) {
  const { characters } = useServices().storage;
  useEffect(() => void characters.load(), []);
  const cast = characters.byName.value.filter(({ skills }) =>
    skills.some((skill) => skill.game === game),
  );
  if (cast.length === 0) return null;
  return (
    <div class="cast">
      {cast.map((character) => (
        <div key={character.id} class="row wrap">
          <h3 class="clipped" dir="auto">
            {character.name}
          </h3>
          {character.skills
            .filter((skill) => skill.game === game)
            .map((skill) => (
              <span key={skill.name} class="joined">
                <Button
                  label={`${character.name}: ${skill.name} ${skill.value}`}
                  onClick={() => onPick(sourceOf(character, skill))}
                >
                  <bdi class="clipped">{skill.name}</bdi> <b>{skill.value}</b>
                </Button>
                {onAdd && (
                  <Button
                    icon="plus"
                    label={`Add ${character.name}'s ${skill.name} to the force`}
                    onClick={() => onAdd(sourceOf(character, skill))}
                  />
                )}
              </span>
            ))}
        </div>
      ))}
    </div>
  );
}
