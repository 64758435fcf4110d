// Who stands on a side: a name, a saved character's skill, or several forces added up.

import { useEffect, useState } from "preact/hooks";
import { useServices } from "../../components/services";
import { ROLE_NAMES, type Role } from "../../engine/api";
import { catalog } from "../../engine/catalog";
import type { ContestModel } from "../../model/contest";
import { Button, Field } from "../../ui/controls";
import { Icon } from "../../ui/icon";
import { Sheet } from "../../ui/sheet";
import { Forces, useForces } from "./forces";

type Props = { model: ContestModel; side: Role };

export function SideButton({ model, side: role }: Props) {
  const [open, setOpen] = useState(false);
  const { name, skill } = model.setup.value[role];
  return (
    <>
      <button type="button" class="side-name" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {name && <span class="sr-only">{ROLE_NAMES[role]}: </span>}
        <span class="clipped">
          <bdi>{name || ROLE_NAMES[role]}</bdi> <small>{skill}</small>
        </span>
        <Icon name="down" />
      </button>
      {open && <SideSheet model={model} side={role} onClose={() => setOpen(false)} />}
    </>
  );
}

function SideSheet({ model, side: role, onClose }: Props & { onClose(): void }) {
  const { characters } = useServices().storage;
  useEffect(() => void characters.load(), []);
  const forces = useForces(model, role);
  const { game, [role]: side } = model.setup.value;
  const addsForces = model.summary.value.scale.ranks.length > 0;
  const cast = characters.byName.value
    .map((character) => ({
      ...character,
      skills: character.skills.filter((skill) => skill.game === game.key),
    }))
    .filter(({ skills }) => skills.length > 0);

  return (
    <Sheet title={`Who is the ${role}?`} onClose={onClose}>
      {cast.map(({ id, name, skills }) => (
        <div key={id} class="cast">
          <h3 dir="auto">{name}</h3>
          <div class="row wrap">
            {skills.map((skill) => (
              <span key={skill.name} class="joined">
                <Button
                  label={`${name}: ${skill.name} ${skill.value}`}
                  onClick={() => {
                    model.setSide(role, { name, skill: skill.name, text: skill.value });
                    onClose();
                  }}
                >
                  <bdi>{skill.name}</bdi> <b>{skill.value}</b>
                </Button>
                {addsForces && (
                  <Button
                    icon="plus"
                    label={`Add ${name}'s ${skill.name} to the force`}
                    onClick={() => forces.add(skill)}
                  />
                )}
              </span>
            ))}
          </div>
        </div>
      ))}
      {cast.length === 0 && (
        <p class="hint">
          Save characters under <a href="#table">Table</a>, and their skills are one tap away here.
        </p>
      )}
      <div class="row even top">
        <Field
          label="Name"
          value={side.name}
          longest={catalog.longestName}
          onInput={(name) => model.setSide(role, { name })}
        />
        <Field
          label="Skill"
          value={side.skill}
          longest={catalog.longestName}
          onInput={(skill) => model.setSide(role, { skill })}
        />
      </div>
      {addsForces && <Forces forces={forces} total={model.summary.value[role].text} />}
      <Button kind="primary" onClick={() => forces.finish(onClose)}>
        Done
      </Button>
    </Sheet>
  );
}
