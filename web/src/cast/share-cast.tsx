import { useState } from "preact/hooks";
import { mechanicOf } from "../python/catalog";
import { useAnswer, useServices } from "../services/use-services";
import { CopyBox } from "../sharing/copy";
import { ShareLine } from "../sharing/share-link";
import { type Character, memberOf } from "../storage/stores/character";
import { Fold } from "../ui/card";
import { Problem, Toggle, toggled } from "../ui/controls";
import { pickedTeams } from "./picked-teams";
import "./cast.css";

/** With several, the sharer unticks those who are to stay behind. */
export function ShareCast({ characters }: { characters: Character[] }) {
  const [left, setLeft] = useState<string[]>([]);
  const chosen = characters.filter(({ id }) => !left.includes(id));
  const members = chosen.map(memberOf);
  const link = useAnswer("cast_link", { members });
  return (
    <>
      {characters.length > 1 && (
        <div class="ticks-list">
          {characters.map(({ id, name }) => (
            <Toggle
              key={id}
              checked={!left.includes(id)}
              onChange={() => setLeft(toggled(left, id))}
            >
              <bdi>{name}</bdi>
            </Toggle>
          ))}
        </div>
      )}
      <Problem text={link.error?.message} />
      {link.value && (
        <div class="stack" inert={link.pending}>
          <ShareLine shared={link.value} />
        </div>
      )}
      <Fold title="As text">
        <AsText characters={chosen} />
      </Fold>
    </>
  );
}

function AsText({ characters }: { characters: Character[] }) {
  const picked = pickedTeams(useServices().memory).value;
  const sides = characters.map(({ id }) => (picked[id] === "out" ? null : (picked[id] ?? null)));
  const { value, error } = useAnswer("cast_texts", { members: characters.map(memberOf), sides });
  return (
    <>
      <Problem text={error?.message} />
      {Object.entries(value ?? {}).map(([game, text]) => {
        const label = game ? `For ${mechanicOf(game).title}` : "Their names";
        return <CopyBox key={game} label={label} action={`Copy: ${label}`} text={text} rows={6} />;
      })}
    </>
  );
}
