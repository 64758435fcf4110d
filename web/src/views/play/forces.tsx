// A Tales side built from several named forces.

import { useState } from "preact/hooks";
import { useAsk } from "../../components/services";
import type { Role } from "../../engine/api";
import type { ContestModel, ForceSum } from "../../model/contest";
import { Button, Field, Form, Problem } from "../../ui/controls";
import { useTask } from "../../ui/use-work";

type Force = ForceSum["forces"][number];

const BLANK = { name: "", value: "" };

export function useForces(model: ContestModel, role: Role) {
  const [draft, setDraft] = useState<Force>(BLANK);
  const task = useTask();
  const ask = useAsk();
  const { game, [role]: side } = model.setup.value;
  const list =
    side.sum?.total === side.text
      ? side.sum.forces
      : [{ name: side.skill || "Base", value: side.text }];

  async function set(forces: Force[]) {
    const { text } = await ask("side", {
      game,
      parts: forces.map(({ value }) => value),
      field: "force",
    });
    const skill = forces.map(({ name }) => name).join(" + ");
    model.setSide(role, { text, skill, sum: { total: text, forces } });
  }

  async function addDraft() {
    await set([...list, { name: draft.name.trim() || "Other", value: draft.value }]);
    setDraft(BLANK);
  }

  return {
    list,
    draft,
    setDraft,
    error: task.error,
    add: ({ name, value }: Force) => task.run(() => set([...list, { name, value }])),
    remove: (at: number) => task.run(() => set(list.filter((_, place) => place !== at))),
    submit: () => task.run(addDraft),
    finish: (done: () => void) =>
      draft.name || draft.value ? task.run(() => addDraft().then(done)) : done(),
  };
}

export function Forces({ forces, total }: { forces: ReturnType<typeof useForces>; total: string }) {
  const { list, draft, setDraft } = forces;
  return (
    <Form onSubmit={forces.submit}>
      <h3 aria-live="polite">Force so far: {total}</h3>
      <div class="row wrap">
        {list.map(({ name, value }, at) => (
          <Button
            key={at}
            icon="close"
            label={`Remove ${name} ${value}`}
            disabled={list.length === 1}
            onClick={() => forces.remove(at)}
          >
            <bdi>{name}</bdi> <b>{value}</b>
          </Button>
        ))}
      </div>
      <div class="row bottom">
        <Field
          label="Another force"
          placeholder="High ground"
          value={draft.name}
          onInput={(name) => setDraft({ ...draft, name })}
        />
        <Field
          label="Its rank or number"
          placeholder="weak"
          value={draft.value}
          onInput={(value) => setDraft({ ...draft, value })}
        />
        <Button>Add</Button>
      </div>
      <Problem text={forces.error?.message} />
    </Form>
  );
}
