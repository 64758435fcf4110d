// The actors of a group, typed in or taken from the characters who have a skill.

import type { Signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { useServices } from "../../components/services";
import { catalog, mechanicOf } from "../../engine/catalog";
import { skillsIn } from "../../model/combatants";
import { Button } from "../../ui/controls";

type Actor = { name: string; skill: string; level: string };

export function useActors(game: string): Signal<Actor[]> {
  const { actor, opponent } = mechanicOf(game).opening;
  const opening = [actor, opponent, opponent].map(({ text }) => ({
    name: "",
    skill: "",
    level: text,
  }));
  return useServices().memory.lasting(`group ${game}`, opening);
}

export function Actors({ game, actors }: { game: string; actors: Signal<Actor[]> }) {
  const { storage, notices } = useServices();
  useEffect(() => void storage.characters.load(), []);
  const bySkill = new Map<string, Actor[]>();
  for (const character of storage.characters.byName.value)
    for (const { name: skill, value: level } of skillsIn(game, character))
      bySkill.set(skill, [...(bySkill.get(skill) ?? []), { name: character.name, skill, level }]);
  const list = actors.value;
  function take(everyone: Actor[]) {
    actors.value = everyone;
    if (list.some(({ name, skill }) => name && !skill))
      notices.notify("They took the place of your actors.", {
        label: "Undo",
        run: () => (actors.value = list),
      });
  }
  const change = (at: number, to: Partial<Actor>) =>
    (actors.value = list.map((each, place) => (place === at ? { ...each, ...to } : each)));
  const shared = [...bySkill].filter(([, everyone]) => everyone.length > 1);
  return (
    <section class="stack tight" aria-label="Actors">
      {shared.length > 0 && (
        <div class="row wrap">
          <p class="hint">Everyone's</p>
          {shared.map(([skill, everyone]) => (
            <Button key={skill} label={`Everyone's ${skill}`} onClick={() => take(everyone)}>
              <bdi class="clipped">{skill}</bdi>
            </Button>
          ))}
        </div>
      )}
      {list.map(({ name, level }, at) => (
        <div key={at} class="row actor-row">
          <input
            type="text"
            dir="auto"
            aria-label={`Actor ${at + 1}'s name`}
            placeholder={`Actor ${at + 1}`}
            value={name}
            onInput={(event) => change(at, { name: event.currentTarget.value })}
          />
          <input
            type="text"
            autocapitalize="none"
            aria-label={`Actor ${at + 1}'s level`}
            value={level}
            onInput={(event) => change(at, { level: event.currentTarget.value })}
          />
          <Button
            icon="close"
            kind="quiet"
            label={`Remove actor ${at + 1}`}
            disabled={list.length === 1}
            onClick={() => (actors.value = list.filter((_, place) => place !== at))}
          />
        </div>
      ))}
      <Button
        icon="plus"
        disabled={list.length >= catalog.mostActors}
        onClick={() =>
          (actors.value = [...list, { name: "", skill: "", level: list.at(-1)?.level ?? "" }])
        }
      >
        Another actor{list.length >= catalog.mostActors && ` (${catalog.mostActors} at most)`}
      </Button>
    </section>
  );
}
