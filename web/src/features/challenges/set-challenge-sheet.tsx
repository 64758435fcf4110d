// The GM's side of a challenge: setting it, and sending it sealed or quick.

import { useState } from "preact/hooks";
import ForcesSheet from "../../contest/controls/forces-sheet";
import { SideControl } from "../../contest/controls/side-control";
import type { PlayHandle } from "../../contest/shared-models";
import type { Setup } from "../../contest/state/setup";
import { typedWithForces } from "../../contest/state/side";
import type { Offers, Requests, Shared } from "../../python/api";
import { NameField, NoteField, TaskState } from "../../services/controls";
import type { Services } from "../../services/services";
import { useAnswer, useKept, useServices } from "../../services/use-services";
import { ShareLine } from "../../sharing/share-link";
import { gmId } from "../../storage/stores/seals";
import { Fold } from "../../ui/card";
import { Button, bound, Field, Problem, Toggle } from "../../ui/controls";
import { Sheet } from "../../ui/sheet";
import { useTask } from "../../ui/use-work";
import { counted } from "../../ui/words";
import { SealedHelp } from "./sealed/step-page";
import { SideForces } from "./side-forces";

type Terms = Requests["challenge_link"][0];
/** `group` is the one link in which the challenge was sent to several players. */
type SentProps = { ids: string[]; shared: Shared; group?: string };

/** Nothing may be sent before its secret is stored. */
export async function keepOffers({ storage: { seals }, device }: Services, offers: Offers) {
  const { made, shared } = offers;
  const group = made.length > 1 ? { group: shared.link } : {};
  const records = made.map(({ seal, secret }) => ({ ...seal, id: gmId(seal), secret }));
  const ids = records.map(({ id }) => id);
  void device.askToPersist();
  if (await seals.learn(records.map((record) => ({ ...record, ...group, wasSent: "" }))))
    return { ids, shared };
  seals.edit(ids, () => undefined);
  throw new Error(
    "This device cannot save the seal, so the roll could never be revealed. A quick challenge needs no saving, but cannot hide the opponent.",
  );
}

export default function ChallengeSheet({ play, onClose }: { play: PlayHandle; onClose(): void }) {
  const services = useServices();
  const { contest } = play;
  // This is kept, so that closing the sheet to change a rule does not give the secret away.
  const hides = useKept("hide opponent", false);
  const [task, skill] = [useKept("challenge task", ""), useKept("challenge skill", "")];
  const players = useKept("challenge players", "");
  const [sent, setSent] = useState<SentProps>();
  const [isAdding, setAdding] = useState(false);
  // The opponent is Play's own, so that the one on show is always the one that is sealed.
  const termsOf = ({ game, opponent }: Setup): Terms => ({
    game,
    opponent: typedWithForces(opponent),
    labels: {
      note: task.value,
      actor_skill: skill.value,
      opponent: opponent.name,
      opponent_skill: opponent.skill,
    },
  });
  const terms = termsOf(contest.setup.value);
  const { name, forces } = contest.setup.value.opponent;
  const rename = (next: string) => contest.setSide("opponent", { name: next, source: undefined });
  const known = services.storage.characters.items.value.map((character) => character.name);
  const named = useAnswer("players", { text: players.value, known }).value ?? [];
  const sealing = useTask([terms, hides.value, players.value]);

  async function seal() {
    const { ask } = services.engine;
    const names = await ask("players", { text: players.value, known });
    const setup = await contest.carried();
    const offers = await ask("offers", { ...termsOf(setup), hidden: hides.value, players: names });
    setSent(await keepOffers(services, offers));
  }

  if (sent)
    return (
      <Sheet title="Now send its link" onClose={onClose}>
        <Sent {...sent} />
        <p class="hint">
          {sent.ids.length > 1 && "Post this one link to them all. Each picks their own name. "}
          When an answer comes back, open it on this device to reveal the roll.
        </p>
        <SealedHelp />
      </Sheet>
    );
  return (
    <Sheet title="Set a challenge" onClose={onClose}>
      <div class="row even top">
        <NoteField label="The task" placeholder="Leap the chasm" {...bound(task)} />
        <NameField label="Skill to use" placeholder="Athletics" {...bound(skill)} />
      </div>
      <div class="row even top">
        <NameField label="Opponent's name" placeholder="Optional" value={name} onChange={rename} />
        <Field label="For whom" placeholder="Mira, Borin" {...bound(players)} />
      </div>
      <p class="hint" role="status" dir="auto">
        {named.length
          ? `${counted(named.length, "player")}: ${named.join(" · ")}`
          : "With nobody named, only one player can answer."}
        {players.value.includes(",") && " (If that is wrong, part them with semicolons.)"}
      </p>
      <SideControl model={contest} side="opponent" column="Challenge" />
      <SideForces side="opponent" forces={forces} onEdit={() => setAdding(true)} />
      {isAdding && (
        <ForcesSheet model={contest} roles={["opponent"]} onClose={() => setAdding(false)} />
      )}
      <Toggle checked={hides.value} onChange={(next) => (hides.value = next)}>
        Hide the opponent until the roll
      </Toggle>
      <TaskState task={sealing} />
      <Button kind="primary" icon="sealed" {...sealing.startedBy(seal)}>
        Send the challenge
      </Button>
      <p class="hint">
        A sealed challenge in {contest.summary.value.title}: they answer, you reveal, and neither
        can pick the dice. <a href="#sealed">See what is waiting</a>.
      </p>
      {!hides.value && (
        <Fold title="Or a quick one, between friends">
          <Quick terms={terms} />
        </Fold>
      )}
    </Sheet>
  );
}

function Quick({ terms }: { terms: Terms }) {
  const link = useAnswer("challenge_link", terms);
  return (
    // It is inert while out of date, so that a link to earlier terms is never sent.
    <div class="stack" inert={link.pending}>
      <p class="hint">They throw both sides and send the roll back, on trust.</p>
      <Problem text={link.error?.message} />
      {link.value && <ShareLine shared={link.value} />}
    </div>
  );
}

/** A GM's offer, to send. The inbox learns that it has gone. */
export function Sent({ ids, shared, group }: SentProps) {
  const { seals } = useServices().storage;
  function noteSent() {
    void seals.learn(ids.map((id) => ({ id, wasSent: seals.known(id)?.offer })));
  }
  return (
    <>
      <ShareLine shared={shared} onSent={noteSent} />
      {group && <Button href={`#${group}`}>The link for the whole group</Button>}
    </>
  );
}
