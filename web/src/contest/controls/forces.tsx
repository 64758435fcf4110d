// A Tales side built from several named forces.

import type { Role } from "../../python/api";
import { NameField, TaskState } from "../../services/controls";
import { useAsk, useKept } from "../../services/use-services";
import { Button, boundPart, Field } from "../../ui/controls";
import { useTask } from "../../ui/use-work";
import type { ContestModel } from "../state/contest-model";
import { asForces, type Force } from "../state/side";

const BLANK = { name: "", value: "" };

export function useForces(model: ContestModel, role: Role) {
  const ask = useAsk();
  const draft = useKept(`${role} force`, BLANK);
  const task = useTask(draft.value);
  const { game, [role]: side } = model.setup.value;
  const list = side.forces ?? [
    { name: side.skill || "Base", value: side.text, source: side.source },
  ];

  async function clean(force: Force): Promise<Force> {
    const { lasting } = await ask("side", { game, text: force.value });
    return { ...force, value: lasting };
  }

  async function add(force: Force) {
    const forces = await Promise.all([...list, force].map(clean));
    await ask("side", { game, text: asForces(forces).text });
    model.setSide(role, asForces(forces));
  }

  async function addDraft() {
    await add({ name: draft.value.name.trim() || "Other", value: draft.value.value });
    draft.value = BLANK;
  }

  return {
    list: side.forces ?? [],
    draft,
    task,
    former: side.formerForces,
    bringBack: () => model.setSide(role, asForces(side.formerForces ?? list)),
    add: (force: Force) => task.run(() => add(force)),
    remove: (at: number) => model.setSide(role, asForces(list.filter((_, place) => place !== at))),
    submit: () => task.run(addDraft),
    /** Adds a force that is half typed in, if there is one, before going on. */
    finish(done: () => void) {
      if (draft.value.name || draft.value.value) void task.run(() => addDraft().then(done));
      else done();
    },
  };
}

export function Forces({ forces }: { forces: ReturnType<typeof useForces> }) {
  const { list, draft, former } = forces;
  return (
    <>
      {former && (
        <Button onClick={forces.bringBack}>
          <span class="clipped">Bring back {former.map(({ name }) => name).join(" + ")}</span>
        </Button>
      )}
      {list.length > 0 && (
        <div class="row wrap">
          {list.map(({ name, value }, at) => (
            <Button
              key={`${at} of ${list.length}`}
              icon="close"
              label={`Remove ${name} ${value}`}
              disabled={list.length === 1}
              onClick={() => forces.remove(at)}
            >
              <bdi class="clipped">{name}</bdi> <b>{value}</b>
            </Button>
          ))}
        </div>
      )}
      <div class="row bottom">
        <NameField label="Another force" placeholder="High ground" {...boundPart(draft, "name")} />
        <Field label="Its rank or number" placeholder="weak" {...boundPart(draft, "value")} />
        <Button onClick={forces.submit}>Add</Button>
      </div>
      <TaskState task={forces.task} />
    </>
  );
}
