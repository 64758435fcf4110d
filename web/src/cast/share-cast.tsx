// Sharing one character, with a preview of all that the link and the text hold.

import type { CastCharacter, Team } from "../python/api";
import { mechanicOf } from "../python/catalog";
import { TaskState } from "../services/controls";
import { useAnswer } from "../services/use-services";
import { CopyBox } from "../sharing/copy";
import { ShareOptions } from "../sharing/share-link";
import { type Character, memberOf } from "../storage/stores/character";
import { Fold } from "../ui/card";
import { Problem } from "../ui/controls";
import { CastTable } from "./cast-preview";

type Chosen = { members: CastCharacter[]; sides: Team[] };

export function ShareCharacter({ character }: { character: Character }) {
  // A note may hold what only the GM should know.
  const member = memberOf({ ...character, note: "" });
  const team = character.team ?? "party";
  const former_names = character.changes?.name?.was;
  const { value, error, pending } = useAnswer("shared_character", { member, team, former_names });
  return (
    <>
      <section class="card stack tight" aria-label="What is shared">
        <p class="eyebrow">They will see</p>
        <CastTable rows={value?.rows ?? []} />
        {character.note && <p class="hint">Your notes are not shared.</p>}
      </section>
      <TaskState task={{ busy: pending, error }} />
      {value && !pending && <ShareOptions key={value.shared.link} {...value.shared} />}
      <Fold title="As text" kind="folded">
        <AsText members={[member]} sides={[team]} />
      </Fold>
    </>
  );
}

export function AsText({ members, sides }: Chosen) {
  const { value, error, pending } = useAnswer("cast_texts", { members, sides });
  return (
    <div class="stack" inert={pending}>
      <Problem text={error?.message} />
      {Object.entries(value ?? {}).map(([game, text]) => {
        const label = game ? `For ${mechanicOf(game).title}` : "Their names";
        return <CopyBox key={game} label={label} action={`Copy: ${label}`} text={text} rows={6} />;
      })}
    </div>
  );
}
