// The actors of a group: the party with a tick each, and any who are typed in.

import type { Party } from "../../python/api";
import { catalog } from "../../python/catalog";
import { useServices } from "../../services/use-services";
import { Button, IconButton, Problem, Toggle, toggled } from "../../ui/controls";
import type { Actor, LineUp } from "./line-up";

/** `usualLevel` is for the first actor who is typed in. */
export function Actors({ lineUp, usualLevel }: { lineUp: LineUp; usualLevel: string }) {
  const { party, typed, actors, setTyped } = lineUp;
  const isFull = actors.length >= catalog.mostActors;
  const change = (at: number, to: Partial<Actor>) =>
    setTyped(typed.map((each, place) => (place === at ? { ...each, ...to } : each)));
  const first = actors.length - typed.length + 1;
  const addActor = () =>
    setTyped([...typed, { name: "", skill: "", level: typed.at(-1)?.level ?? usualLevel }]);
  return (
    <section class="stack tight" aria-label="Actors">
      <Problem text={lineUp.problem} />
      {party?.unread.map((name, at) => (
        <Problem key={at} text={`${name} cannot be read as saved. Check their skills.`} />
      ))}
      {party && party.heroes.length > 0 && <Heroes lineUp={lineUp} party={party} />}
      {party?.heroes.length === 0 && (
        <p class="hint">
          Type in who rolls, or <a href="#table">add your party</a> and it will be here.
        </p>
      )}
      {typed.map(({ name, level }, at) => (
        <div key={at} class="row actor-row">
          <input
            type="text"
            dir="auto"
            aria-label={`Actor ${first + at}'s name`}
            placeholder={`Actor ${first + at}`}
            value={name}
            onInput={(event) => change(at, { name: event.currentTarget.value })}
          />
          <input
            type="text"
            autocapitalize="none"
            aria-label={`Actor ${first + at}'s level`}
            value={level}
            onInput={(event) => change(at, { level: event.currentTarget.value })}
          />
          <IconButton
            icon="close"
            label={`Remove actor ${first + at}`}
            disabled={typed.length === 1 && !party?.heroes.length}
            onClick={() => setTyped(typed.filter((_, place) => place !== at))}
          />
        </div>
      ))}
      <Button icon="plus" disabled={isFull || !lineUp.isKnown} onClick={addActor}>
        Another actor{isFull && ` (${catalog.mostActors} at most)`}
      </Button>
    </section>
  );
}

function Heroes({ lineUp, party }: { lineUp: LineUp; party: Party }) {
  const { notices } = useServices();
  const { out, typed, choices, choose } = lineUp;
  function takeParty() {
    const before = choices.value;
    choose({ leftOut: [], typed: [] });
    notices.offerUndo("The party took the place of your actors.", () => (choices.value = before));
  }
  return (
    <>
      <div class="row party-heading">
        <h3 class="grow">The party rolls</h3>
        <select
          aria-label="The party's skill"
          value={party.skill}
          onChange={(event) => choose({ skill: event.currentTarget.value })}
        >
          {party.skills.map((skill) => (
            <option key={skill} value={skill}>
              {skill}
            </option>
          ))}
          <option value="">No skill</option>
        </select>
      </div>
      <div class="group-party in-pairs">
        {party.heroes.map(({ id, name, skill, level, plainLevel, isUnskilled, isDown }) => (
          <Toggle
            key={id}
            checked={!out.includes(id)}
            onChange={() => choose({ leftOut: toggled(out, id) })}
          >
            <bdi>{name}</bdi>{" "}
            <small data-unskilled={isUnskilled}>
              {isDown && "Down · "}
              {isUnskilled ? `${skill} ${level}` : level}
              {level !== plainLevel && " with bonus"}
            </small>
          </Toggle>
        ))}
      </div>
      {typed.length > 0 && party.heroes.every(({ id }) => out.includes(id)) && (
        <Button onClick={takeParty}>Roll for the party instead</Button>
      )}
    </>
  );
}
