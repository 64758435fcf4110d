// A sealed challenge, for its player to answer once.

import { useEffect, useState } from "preact/hooks";
import { OddsBar } from "../../components/contest/odds-bar";
import { PlayerName } from "../../components/contest/player-name";
import { SideControl } from "../../components/contest/side-control";
import { useAnswer, useServices } from "../../components/services";
import { ShareLine } from "../../components/sharing/share";
import { TaskState } from "../../components/task-state";
import type { Offer } from "../../engine/api";
import { ContestModel, openingState } from "../../model/contest";
import { skillLabel } from "../../model/sides";
import { gmId, type KeptSeal, playerId } from "../../storage/seals";
import { Button } from "../../ui/controls";
import { useTask } from "../../ui/use-work";
import { Note } from "./note";

export function OfferView({ offer }: { offer: Offer }) {
  const { seals } = useServices().storage;
  const [isPlaying, setPlaying] = useState(false);
  const [mine, set] = [seals.known(playerId(offer.seal)), seals.get(gmId(offer.seal))];
  if (mine?.answer) return <Answered mine={mine} answer={mine.answer} />;
  if (!set || isPlaying) return <Answering offer={offer} />;
  return (
    <Note step="Your challenge">
      {set.proof ? (
        <a class="button primary" href={`#${set.proof}`}>
          See the roll
        </a>
      ) : (
        <>
          <ShareLine shared={{ link: set.offer, line: set.line }} />
          <p class="hint">It is waiting for an answer. Open that on this device when it comes.</p>
          <Button onClick={() => setPlaying(true)}>Answer it on this device</Button>
        </>
      )}
    </Note>
  );
}

function Answering({ offer: { seal, summary, labels, hidden } }: { offer: Offer }) {
  const services = useServices();
  const [model] = useState(
    () =>
      new ContestModel(
        services,
        services.memory.signal(`offer ${seal.id}`, openingState(summary, labels)),
      ),
  );
  useEffect(() => model.dispose, []);
  const { actor } = model.setup.value;
  const sending = useTask(actor);
  async function send() {
    const { engine, storage, device } = services;
    const { link } = await engine.ask("answer", {
      offer: seal.offer,
      actor: actor.text,
      name: actor.name,
      skill: skillLabel(actor),
    });
    void device.askToPersist();
    await storage.seals.keep([{ ...seal, id: playerId(seal), answer: link }]);
  }
  return (
    <Note step="A sealed challenge">
      <p class="preview" dir="auto">
        {seal.line}
      </p>
      <p class="hint">{summary.title}. Declare your side, and the GM reveals the roll.</p>
      <PlayerName model={model} />
      <SideControl model={model} side="actor" />
      {(!hidden || model.error.value) && <OddsBar model={model} main />}
      <TaskState task={sending} />
      <Button
        kind="primary"
        icon="sealed"
        disabled={sending.busy}
        onClick={() => sending.run(send)}
      >
        Send your answer
      </Button>
    </Note>
  );
}

export function Answered({ mine, answer }: { mine: KeptSeal; answer: string }) {
  const { seals } = useServices().storage;
  const { value } = useAnswer("open", { link: answer });
  return (
    <Note step="Your answer">
      {mine.proof ? (
        <a class="button primary" href={`#${mine.proof}`}>
          See the roll
        </a>
      ) : (
        <>
          <p class="hint" role="status">
            Send this to the GM, then wait for the reveal. Nobody knows the dice yet.
          </p>
          {value?.kind === "answer" && <ShareLine shared={{ link: answer, line: value.line }} />}
          {value?.kind === "answer" && seals.get(gmId(value.seal)) && (
            <a class="button" href={`#${answer}`}>
              Hand it back to the GM
            </a>
          )}
        </>
      )}
    </Note>
  );
}
