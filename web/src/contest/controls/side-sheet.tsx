// All about one side: its level, who it is, and in Tales the forces that make it up.

import { useEffect } from "preact/hooks";
import type { Role } from "../../python/api";
import { catalog } from "../../python/catalog";
import { useServices } from "../../services/use-services";
import { Button, Field, Form } from "../../ui/controls";
import type { IconName } from "../../ui/icon";
import { Sheet } from "../../ui/sheet";
import type { ContestModel } from "../state/contest-model";
import { type SideSetup, type SkillSource, sourceOf } from "../state/side";
import { Forces, useForces } from "./forces";
import { Level } from "./level-field";

export type SideAction = { name: string; icon: IconName; run(): void };

type Props = {
  model: ContestModel;
  side: Role;
  title?: string;
  isNamed: boolean;
  actions?: SideAction[];
  onClose(): void;
};

export function SideSheet({ model, side: role, title, isNamed, actions = [], onClose }: Props) {
  const forces = useForces(model, role);
  const side = model.setup.value[role];
  const addsForces = isNamed && model.opening.value.scale.ranks.length > 0;
  const label = (change: Partial<SideSetup>) =>
    model.setSide(role, { ...change, source: undefined, isNameNew: true });
  const former = [side.formerName?.name, side.formerName?.skill].filter(Boolean).join(", ");
  /** Nothing moves on from a side that is wrong, or from a force that is half added. */
  const finish = (done: () => void) =>
    model.error.value?.field === role || (addsForces ? forces.finish(done) : done());
  return (
    <Sheet
      title={title ?? (role === "actor" ? "The actor, who tries" : "The opponent, who resists")}
      onClose={onClose}
    >
      {isNamed && (
        <Cast
          model={model}
          onPick={(source) => {
            model.setSkill(role, source);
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
      <Form onSubmit={() => finish(onClose)}>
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
        {isNamed && former && (
          <Button icon="undo" onClick={() => model.bringNameBack(role)}>
            <span class="clipped">
              Bring back <bdi>{former}</bdi>
            </span>
          </Button>
        )}
        {addsForces && <Forces forces={forces} />}
        {actions.length > 0 && (
          <div class="row even">
            {actions.map(({ name, icon, run }) => (
              <Button
                key={name}
                icon={icon}
                onClick={() =>
                  finish(() => {
                    onClose();
                    run();
                  })
                }
              >
                {name}
              </Button>
            ))}
          </div>
        )}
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
  model: ContestModel;
  onPick(source: SkillSource): void;
  onAdd?(source: SkillSource): void;
};

function Cast({ model, onPick, onAdd }: CastProps) {
  const { characters } = useServices().storage;
  useEffect(() => void characters.load(), []);
  const game = model.game.value.key;
  const cast = characters.byName.value.filter(
    (character) => character.skills.some((skill) => skill.game === game) && !model.hides(character),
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
