// Sharing characters as text, and one character by link.

import type { Team } from "../python/api";
import { mechanicOf } from "../python/catalog";
import { TaskState } from "../services/controls";
import { useAnswer } from "../services/use-services";
import { CopyBox } from "../sharing/copy";
import { ShareOptions } from "../sharing/share-link";
import { type Character, type Enlisted, memberOf } from "../storage/stores/character";
import { Problem } from "../ui/controls";

const teamOf = ({ team = "party" }: Enlisted): Team => team;

/** Their text is also the preview of their link. */
export function ShareCharacter({ character }: { character: Character }) {
  // A note may hold what only the GM should know.
  const shared = { ...character, note: "" };
  const former_names = character.changes?.name?.was;
  const question = { member: memberOf(shared), team: teamOf(shared), former_names };
  const { value, error, pending } = useAnswer("character_link", question);
  return (
    <>
      <AsText characters={[shared]} rows={4} />
      {character.note && <p class="hint">Your notes are not shared.</p>}
      <TaskState task={{ busy: pending, error }} />
      {value && !pending && <ShareOptions key={value.link} {...value} />}
    </>
  );
}

export function AsText({ characters, rows }: { characters: Enlisted[]; rows: number }) {
  const question = { members: characters.map(memberOf), sides: characters.map(teamOf) };
  const { value, error, pending } = useAnswer("cast_texts", question);
  return (
    <div class="stack" inert={pending}>
      <Problem text={error?.message} />
      {Object.entries(value ?? {}).map(([game, text]) => {
        const label = game ? `For ${mechanicOf(game).title}` : "Their names";
        return <CopyBox key={game} {...{ label, text, rows }} action={`Copy: ${label}`} />;
      })}
    </div>
  );
}
