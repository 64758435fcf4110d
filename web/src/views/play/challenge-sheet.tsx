// The GM's side of a challenge: setting it, and sending it sealed or quick.

import { useState } from "preact/hooks";
import { SideControl } from "../../components/contest/side-control";
import { SealedHelp } from "../../components/sealed-help";
import { useAnswer, useKept, useServices } from "../../components/services";
import { ShareButton, ShareLine } from "../../components/sharing/share";
import { TaskState } from "../../components/task-state";
import type { Requests, Seal } from "../../engine/api";
import { catalog } from "../../engine/catalog";
import type { ContestModel } from "../../model/contest";
import { gmId } from "../../storage/seals";
import { Button, Field, Problem, Toggle } from "../../ui/controls";
import { Fold } from "../../ui/fold";
import { Sheet } from "../../ui/sheet";
import { useTask } from "../../ui/use-work";

type Terms = Requests["challenge_link"][0];

export function ChallengeSheet({ contest, onClose }: { contest: ContestModel; onClose(): void }) {
  const { engine, storage, device } = useServices();
  // Kept, so that closing the sheet to change a rule does not give the secret away.
  const hides = useKept("hide opposition", false);
  const [task, skill] = [useKept("challenge task", ""), useKept("challenge skill", "")];
  const [name, players] = [useKept("challenge opponent", ""), useKept("challenge players", "")];
  const [sealed, setSealed] = useState<Seal[]>();
  const { game, opponent } = contest.setup.value;
  const labels = { note: task.value, actor_skill: skill.value, opponent: name.value };
  const terms = { game, opponent: opponent.text, hidden: hides.value, labels };
  const sealing = useTask([terms, players.value]);

  async function seal() {
    const made = await engine.ask("offers", { ...terms, players: players.value });
    void device.askToPersist();
    const records = made.map(({ seal: it, secret }) => ({ ...it, id: gmId(it), secret }));
    if (await storage.seals.keep(records)) return setSealed(made.map((it) => it.seal));
    storage.seals.edit(
      records.map(({ id }) => id),
      () => undefined,
    );
    throw new Error(
      "This device cannot save the seal, so the roll could never be revealed. Use a quick challenge.",
    );
  }

  if (sealed) return <Sent seals={sealed} onClose={onClose} />;
  const field = (
    label: string,
    placeholder: string,
    text: typeof task,
    longest = catalog.longestName,
  ) => (
    <Field
      label={label}
      placeholder={placeholder}
      value={text.value}
      longest={longest}
      onInput={(next) => (text.value = next)}
    />
  );
  return (
    <Sheet title="Set a challenge" onClose={onClose}>
      <div class="row even top">
        {field("The task", "Leap the chasm", task, catalog.longestNote)}
        {field("Skill to use", "Athletics", skill)}
      </div>
      <div class="row even top">
        {field("Opponent's name", "None", name)}
        {field("For whom", "Mira, Borin", players, 0)}
      </div>
      <SideControl model={contest} side="opponent" column="Challenge" title="Opposition" />
      <Toggle checked={hides.value} onChange={(next) => (hides.value = next)}>
        Hide the opposition until the roll
      </Toggle>
      <TaskState task={sealing} />
      <Button
        kind="primary"
        icon="sealed"
        disabled={sealing.busy}
        onClick={() => sealing.run(seal)}
      >
        Send the challenge
      </Button>
      <p class="hint">
        It is sealed: they answer, you reveal, and neither can pick the dice.{" "}
        <a href="#sealed">See what is waiting</a>.
      </p>
      <Fold title="Or a quick one, between friends">
        <Quick terms={terms} />
      </Fold>
    </Sheet>
  );
}

function Quick({ terms }: { terms: Terms }) {
  const link = useAnswer("challenge_link", terms);
  return (
    // Inert while out of date, so that a link which still shows the opposition is never sent.
    <div class="stack" inert={link.pending}>
      <p class="hint">
        They throw both sides and send the roll back, on trust.
        {terms.hidden && " The opposition is hidden from view only: this link holds it."}
      </p>
      <Problem text={link.error?.message} />
      {link.value && <ShareLine shared={link.value} />}
    </div>
  );
}

function Sent({ seals, onClose }: { seals: Seal[]; onClose(): void }) {
  const sharing = ({ offer, line }: Seal) => <ShareLine shared={{ link: offer, line }} />;
  return (
    <Sheet title={seals[1] ? "Send each their own" : "Send the challenge"} onClose={onClose}>
      {seals.map((seal) =>
        seals[1] ? (
          <ShareButton key={seal.id} title={`For ${seal.player}`} sheet={sharing(seal)}>
            <bdi class="clipped">{seal.player}</bdi>
          </ShareButton>
        ) : (
          sharing(seal)
        ),
      )}
      <p class="hint">When an answer comes back, open it on this device to reveal the roll.</p>
      <SealedHelp />
    </Sheet>
  );
}
