// A player's side of a sealed challenge: a name, a level, any forces, and one Send.

import { useRef, useState } from "preact/hooks";
import { useOddsStyle } from "../../../chances/odds-style";
import { ForceAdder } from "../../../contest/controls/force-adder";
import { type ForceSetup, typedWithForces } from "../../../contest/state/side";
import { urlOf } from "../../../navigation/router";
import { canSend } from "../../../platform/share-sheet";
import type { ContestInput, Offer, Shared } from "../../../python/api";
import { NameField, TaskState } from "../../../services/controls";
import { useAnswer, useServices } from "../../../services/use-services";
import { useCopier } from "../../../sharing/copy";
import { ShareLine, sendLink } from "../../../sharing/share-link";
import { playerId } from "../../../storage/stores/seals";
import { Button, bound, Problem } from "../../../ui/controls";
import { useWork } from "../../../ui/use-work";
import { capitalised } from "../../../ui/words";
import { SideForces } from "../side-forces";
import { ChallengeTerms, StepPage } from "./step-page";

/** `onHandBack` is given where the GM's own device is answering. */
type Props = { offer: Offer; onHandBack?(): void };

export function Answering({ offer, onHandBack }: Props) {
  const { seals } = useServices().storage;
  const id = playerId(offer.seal);
  const mine = seals.known(id);
  const sent = mine && !mine.isDraft ? mine.answer : undefined;
  const copier = useCopier();
  const copy = ({ link }: Shared) => copier.copy("Your answer", urlOf(link));

  // On a desktop it can be copied while the share sheet is still up.
  const hasLeft = useRef(false);

  // The answer is stored as sent first, since a phone may close the page during the share sheet.
  function send(answer: Shared, how: "share" | "copy" | "hand") {
    seals.restore([id]);
    void seals.learn([{ id, answer: answer.link, isDraft: false }]);
    if (how === "copy") void copy(answer);
    if (how === "hand") handBack(answer.link);
    if (how === "share")
      sendLink(answer).then(
        (wasSent) => wasSent || hasLeft.current || seals.unsend(id),
        () => copy(answer),
      );
  }
  function handBack(link: string) {
    onHandBack?.();
    location.hash = link;
  }

  const { player } = offer.seal;
  return (
    <StepPage
      step={sent ? "Waiting for the GM to reveal" : `Your GM asks ${player || "you"} for a roll`}
    >
      {sent ? (
        <>
          <p role="status">
            Post your answer in the chat. The GM opens it, and sends back the roll. Nobody knows the
            dice until then.
          </p>
          {copier.outcome}
          <SentAnswer link={sent} onSent={() => (hasLeft.current = true)} />
          {onHandBack && <Button onClick={() => handBack(sent)}>Hand it back to the GM</Button>}
        </>
      ) : (
        <Draft offer={offer} canHandBack={Boolean(onHandBack)} onSend={send} />
      )}
    </StepPage>
  );
}

function SentAnswer({ link, onSent }: { link: string; onSent(): void }) {
  const { value } = useAnswer("open", { link });
  if (value?.kind !== "answer") return null;
  return <ShareLine shared={{ link, line: value.line }} onSent={onSent} />;
}

type DraftProps = {
  offer: Offer;
  canHandBack: boolean;
  onSend(answer: Shared, how: "share" | "copy" | "hand"): void;
};

function Draft({ offer, canHandBack, onSend }: DraftProps) {
  const { engine, storage, memory, device } = useServices();
  const { seal, asks, levels } = offer;
  const usualName = memory.lasting("player's name", "");
  const level = memory.lasting(`level for ${seal.id}`, "");
  const forces = memory.lasting<ForceSetup[]>(`forces for ${seal.id}`, []);
  const [isAdding, setAdding] = useState(false);
  const side = { text: level.value, forces: forces.value };
  const actor = typedWithForces(side);
  // What is typed is kept apart, or "4d" would vanish into its button on the way to "4d+1".
  const [typed, setTyped] = useState(levels.includes(level.value) ? "" : level.value);
  function choose(next: string, isTyped: boolean) {
    level.value = next;
    setTyped(isTyped ? next : "");
  }
  const name = seal.player || usualName.value.trim();
  const isFilledIn = Boolean(name && level.value.trim());
  // The answer is written and stored ahead of the tap, since Safari shares only during one.
  const draft = useWork(JSON.stringify([name, actor]), async ({ signal }) => {
    if (!isFilledIn) return undefined;
    const asked = { offer: seal.offer, actor, name, skill: asks.skill };
    const earlier = storage.seals.known(playerId(seal))?.answer ?? "";
    const written = await engine.ask("answer", { ...asked, draft: earlier }, { signal });
    const record = { ...seal, id: playerId(seal), answer: written.link, isDraft: true };
    void device.askToPersist();
    await storage.seals.learn([record]);
    return written;
  });
  const isUnsaved = storage.seals.hasUnsaved.value;
  const cannotSave = isUnsaved && storage.seals.problem.value;
  const ready = draft.pending || isUnsaved ? undefined : draft.value;
  const sending = (how: "share" | "copy" | "hand") => ({
    disabled: !ready,
    onClick: () => ready && onSend(ready, how),
  });
  const question = `Your ${asks.skill || "level"}: ${offer.levelHint}`;
  return (
    <>
      <ChallengeTerms asks={asks} />
      {!seal.player && <NameField label="Your name" {...bound(usualName)} />}
      <fieldset class="picker levels">
        <legend dir="auto">{question}</legend>
        {levels.map((choice) => (
          <Button
            key={choice}
            pressed={choice === level.value}
            onClick={() => choose(choice, false)}
          >
            {capitalised(choice)}
          </Button>
        ))}
        <input
          type="text"
          aria-label="Another level"
          placeholder="Other"
          autocomplete="off"
          autocapitalize="none"
          value={typed}
          onInput={(event) => choose(event.currentTarget.value, true)}
        />
      </fieldset>
      <SideForces
        side="actor"
        forces={forces.value}
        isLocked={!level.value.trim()}
        onEdit={() => setAdding(true)}
      />
      {isAdding && (
        <ForceAdder
          game={offer.game}
          sides={[{ role: "actor", who: name || "you", side, onChange: bound(forces).onChange }]}
          problem={draft.error?.message}
          onClose={() => setAdding(false)}
        />
      )}
      {draft.value && !draft.error && offer.opponent && (
        <AnswerChance contest={{ game: offer.game, actor, opponent: offer.opponent }} />
      )}
      <TaskState task={{ busy: draft.pending && isFilledIn, error: draft.error }} />
      {cannotSave && (
        <Problem text="This device cannot save your answer, so it cannot be sent yet." />
      )}
      <div class="row">
        {canHandBack ? (
          <Button kind="primary" {...sending("hand")}>
            Hand it back to the GM
          </Button>
        ) : (
          <Button kind="primary" icon="sealed" {...sending(canSend() ? "share" : "copy")}>
            {canSend() ? "Send your answer" : "Copy your answer to send"}
          </Button>
        )}
        {(canSend() || canHandBack) && <Button {...sending("copy")}>Copy link</Button>}
      </div>
      <p class="hint">
        {!isFilledIn && (name ? "Pick your level first. " : "Give your name and level first. ")}
        Post your answer where this link came from. It cannot be changed once it is sent.
      </p>
    </>
  );
}

function AnswerChance({ contest }: { contest: ContestInput }) {
  const { showsOdds, said } = useOddsStyle();
  const { value, pending } = useAnswer("odds", { contest });
  if (!(showsOdds && value)) return null;
  return (
    <p class="hint" role="status" aria-busy={pending}>
      Your chance at {value.actor.text}:{" "}
      <b data-testid="chance-win" data-exact={value.odds.win.exact}>
        {said(value.odds.win)}
      </b>
    </p>
  );
}
