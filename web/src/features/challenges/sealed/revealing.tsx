// What the GM can do with an answer: reveal its roll, or if it came too late, ask again.

import { useState } from "preact/hooks";
import type { Shared } from "../../../python/api";
import { TaskState } from "../../../services/controls";
import { useServices } from "../../../services/use-services";
import type { KeptSeal } from "../../../storage/stores/seals";
import { Button } from "../../../ui/controls";
import { useTask } from "../../../ui/use-work";
import { keepOffers, Sent } from "../set-challenge-sheet";

/** `isInHand` says whether the answer's line is already on show. */
type Props = { set: KeptSeal; answer: Shared; isInHand: boolean };

export function Reveal({ set, answer: { link: answer, line }, isInHand }: Props) {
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
      {!isInHand && (
        <p class="prompt" dir="auto">
          {line}
        </p>
      )}
      <TaskState task={task} />
      <Button kind="primary" icon="play" {...task.startedBy(reveal)}>
        Reveal the roll
      </Button>
    </>
  );
}

export function OfferAgain({ set, answer }: { set: KeptSeal; answer: string }) {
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
