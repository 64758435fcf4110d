// Any of a sealed roll's links. Python says where it stands, and so what is drawn.

import { urlOf } from "../../../navigation/router";
import type { Answer, ChallengeStatus, GroupOffer, Offer, Proof } from "../../../python/api";
import { TaskState } from "../../../services/controls";
import { useKept, useLoaded, useServices } from "../../../services/use-services";
import { CopyBox, fitsOneMessage } from "../../../sharing/copy";
import { ShareLine, ShareOptions } from "../../../sharing/share-link";
import { gmId, playerId } from "../../../storage/stores/seals";
import { Button } from "../../../ui/controls";
import { Sent } from "../set-challenge-sheet";
import { Answering } from "./answering";
import { PickName } from "./pick-name";
import { ProofView } from "./proof";
import { CheckChat, OfferAgain, Reveal } from "./revealing";
import { OtherAnswers, useChallengeStatus } from "./status";
import { StepPage } from "./step-page";

export default function SealedLinkView({ item }: { item: Offer | GroupOffer | Answer | Proof }) {
  const seals = useLoaded("seals");
  if (!seals.loaded.value) return <div class="page" aria-busy="true" />;
  if (item.kind === "offers") return <PickName group={item} />;
  if (item.kind === "proof") return <ProofView key={item.roll.record.link} proof={item} />;
  return <Unrevealed key={item.kind === "answer" ? item.answer : item.seal.offer} item={item} />;
}

function Unrevealed({ item }: { item: Offer | Answer }) {
  const { seals } = useServices().storage;
  const link = item.kind === "answer" ? item.answer : item.seal.offer;
  const { value: status, error, pending } = useChallengeStatus(link);
  const isTrying = useKept(`trying ${item.seal.id}`, false);
  if (!status)
    return (
      <div class="page narrow" aria-busy={error ? undefined : true}>
        <TaskState task={{ busy: pending, error }} />
      </div>
    );
  const mine = seals.known(playerId(item.seal));
  const isOurs = Boolean(seals.known(gmId(item.seal)));
  const isAnswering = isOurs
    ? isTrying.value && status.action === "send offer"
    : ["answer", "send answer"].includes(status.action);
  if (item.kind === "offer" && isAnswering)
    return (
      <Answering offer={item} onHandBack={isOurs ? () => (isTrying.value = false) : undefined} />
    );
  const ownLine = item.kind === "answer" ? item.line : item.seal.line;
  // Whichever link was opened, the GM must see the answer that would be taken.
  const isToReveal = ["check chat", "reveal"].includes(status.action);
  return (
    <StepPage step={status.status}>
      {!status.action.startsWith("send") && (
        <p class="preview" dir="auto">
          {isToReveal ? status.about.line : ownLine}
        </p>
      )}
      {status.opponent && (
        <p class="prompt">
          Your hidden opponent: <bdi>{status.opponent}</bdi>
        </p>
      )}
      {item.kind === "answer" && <p class="hint">Played in {item.rules}.</p>}
      <p role="status" dir="auto">
        {status.text}
      </p>
      <NextMove status={status} item={item} />
      <OtherAnswers status={status} />
      {item.kind === "offer" && isOurs && status.action === "send offer" && (
        <Button onClick={() => (isTrying.value = true)}>
          {mine ? "See this device's own answer" : "Answer it on this device"}
        </Button>
      )}
    </StepPage>
  );
}

function NextMove({ status, item }: { status: ChallengeStatus; item: Offer | Answer }) {
  const { action, about } = status;
  const { storage, device } = useServices();
  const set = storage.seals.known(gmId(item.seal));
  switch (action) {
    case "send offer":
      return <Sent ids={[gmId(item.seal)]} shared={about} group={set?.group} />;
    case "send answer":
      return <ShareLine shared={about} />;
    case "check chat":
      return set ? <CheckChat id={set.id} /> : null;
    case "reveal":
      return set ? <Reveal set={set} answer={about.link} /> : null;
    case "offer again":
      return set ? <OfferAgain set={set} answer={about.link} /> : null;
    case "restore":
      return (
        <Button kind="primary" onClick={() => storage.seals.restore([gmId(item.seal)])}>
          Restore it
        </Button>
      );
    case "see roll":
    case "answer":
      return (
        <Button kind="primary" href={`#${about.link}`}>
          {action === "answer" ? "Finish your answer" : "See the roll"}
        </Button>
      );
    case "move device":
      return (
        <>
          <p class="hint">
            {device.whereElse} If you are the GM, copy this link, and paste it into Challenges where
            you set it. Or import a backup from there in Settings.
          </p>
          <CopyBox label="Link" action="Copy the answer" text={urlOf(about.link)} />
          {!fitsOneMessage(urlOf(about.link)) && <ShareOptions {...about} />}
        </>
      );
    case "none":
      return null;
  }
}
