// What the GM can do with an answer: reveal its roll, or if it came too late, ask again.

import { useState } from "preact/hooks";
import { TaskState } from "../../../services/controls";
import { useServices } from "../../../services/use-services";
import type { KeptSeal } from "../../../storage/stores/seals";
import { Button, Form } from "../../../ui/controls";
import { useTask } from "../../../ui/use-work";
import { keepOffers, Sent } from "../set-challenge-sheet";
import { takeIn } from "./status";

type Props = { set: KeptSeal; answer: string };

/** The step before revealing from a secret that came by import. */
export function CheckChat({ id }: Pick<KeptSeal, "id">) {
  const services = useServices();
  const { seals } = services.storage;
  const [chat, setChat] = useState("");
  const task = useTask(chat);
  async function check() {
    const { problem } = await takeIn(services, chat);
    if (problem) throw new Error(problem);
    const { needsCheck, otherProof } = seals.known(id) ?? {};
    if (needsCheck && !otherProof)
      throw new Error("Paste it all, from your challenge's own link to the latest message.");
  }
  return (
    <>
      <Form onSubmit={() => task.run(check)}>
        <label class="field">
          <span>Paste the chat, from the challenge onwards</span>
          <textarea
            rows={2}
            autocapitalize="none"
            spellcheck={false}
            aria-invalid={Boolean(task.error)}
            value={chat}
            onInput={(event) => setChat(event.currentTarget.value)}
          />
        </label>
        <TaskState task={task} />
        <Button kind="primary" disabled={task.busy || !chat.trim()}>
          Check the chat
        </Button>
      </Form>
      <Button onClick={() => seals.learn([{ id, needsCheck: false }])}>
        I am sure it was not revealed
      </Button>
    </>
  );
}

export function Reveal({ set, answer }: Props) {
  const { engine, storage } = useServices();
  const { seals } = storage;
  const task = useTask();
  async function reveal() {
    // The answer is stored before any dice are known, so no reload or other tab can take a second.
    if (!(await seals.learn([{ id: set.id, answer }])))
      throw new Error(
        "This device cannot save just now, so it cannot hold to one answer. Nothing was revealed.",
      );
    if (seals.get(set.id)?.answer !== answer) return;
    const proof = await engine.ask("reveal", { answer, secret: set.secret ?? "" });
    void seals.learn([{ id: set.id, answer, proof }]);
    location.replace(`#${proof}`);
  }
  return (
    <>
      <TaskState task={task} />
      <Button kind="primary" icon="play" {...task.startedBy(reveal)}>
        Reveal the roll
      </Button>
    </>
  );
}

export function OfferAgain({ set, answer }: Props) {
  const services = useServices();
  const task = useTask();
  const [sent, setSent] = useState<Awaited<ReturnType<typeof keepOffers>>>();
  async function offer() {
    const offers = await services.engine.ask("offer_again", { answer, secret: set.secret ?? "" });
    setSent(await keepOffers(services, offers));
  }
  if (sent) return <Sent {...sent} />;
  return (
    <>
      <TaskState task={task} />
      <Button kind="primary" icon="sealed" {...task.startedBy(offer)}>
        Give them a challenge of their own
      </Button>
      <Button href={`#${set.proof ?? set.otherProof ?? set.answer}`}>See the first</Button>
    </>
  );
}
