// A revealed roll, which Python has checked, and whether it holds the player's own answer.

import { useEffect, useState } from "preact/hooks";
import { Felt } from "../../components/dice/felt";
import { useAnswer, useServices } from "../../components/services";
import { ShareRollButton } from "../../components/sharing/share-roll";
import type { Proof } from "../../engine/api";
import { gmId, playerId } from "../../storage/seals";
import { Button, Field } from "../../ui/controls";
import { Note } from "./note";

export function ProofView({ proof }: { proof: Proof }) {
  const { seals, rolls } = useServices().storage;
  const { seal, roll, answer } = proof;
  const [set, mine] = [seals.get(gmId(seal)), seals.get(playerId(seal))];
  const parts = [set, mine].flatMap((each) => each ?? []);
  const isOurs = parts.length > 0 && parts.every((each) => each.answer === answer);
  const isKept = Boolean(rolls.find(roll.record.link));
  const keep = () => rolls.keepSealed(roll.record, !isOurs);
  useEffect(() => {
    if (!isOurs) return;
    keep();
    for (const { id } of parts.filter((each) => !each.proof))
      seals.revise(id, () => ({ proof: roll.record.link }));
  }, [isOurs]);
  return (
    <Note step="A sealed roll">
      {parts.length > 0 && !isOurs && (
        <p class="banner bad" role="alert">
          {mine ? "This is not the answer that you sent." : "This is not the answer that you took."}{" "}
          Someone made up another, so do not accept this roll.
        </p>
      )}
      <Felt roll={roll} serial={1} />
      {isOurs && mine && <Verified>your own answer</Verified>}
      {parts.length === 0 && <Onlooker proof={proof} />}
      {(isOurs || parts.length === 0) && (
        <div class="row even wrap">
          {!isOurs && (
            <Button disabled={isKept || !rolls.loaded.value} onClick={keep}>
              {isKept ? "Kept in history" : "Keep in history"}
            </Button>
          )}
          <ShareRollButton roll={roll} kind={set ? "primary" : undefined}>
            {set ? "Send the roll" : "Share"}
          </ShareRollButton>
        </div>
      )}
    </Note>
  );
}

function Verified({ children }: { children: string }) {
  return (
    <p class="prompt verified" role="status">
      ✓ Verified. These dice come from {children} and the challenge as it was sealed.
    </p>
  );
}

function Onlooker({ proof: { seal, answer } }: { proof: Proof }) {
  const { seals } = useServices().storage;
  const [text, setText] = useState("");
  const found = useAnswer("answers_in", { text });
  const answers = text.trim() && !found.pending ? found.value : undefined;
  // A GM who disliked the dice could seal the same task again, and answer it too.
  const isImitation = seals.items.value.some(
    (it) => !it.secret && !it.proof && it.task === seal.task && it.player === seal.player,
  );
  return (
    <>
      {isImitation && (
        <p class="banner bad" role="alert">
          You answered a challenge like this, but this roll is from another. If it is meant as
          yours, do not accept it.
        </p>
      )}
      <Field
        label="The link fits together. To be sure that it holds the player's answer, paste that:"
        value={text}
        error={text.trim() ? found.error?.message : undefined}
        onInput={setText}
      />
      {answers &&
        (answers.includes(answer) ? (
          <Verified>that answer</Verified>
        ) : (
          <p class="banner bad" role="alert">
            This roll was made from another answer. Do not accept it.
          </p>
        ))}
    </>
  );
}
