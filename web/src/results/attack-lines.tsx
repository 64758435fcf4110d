// A round's attacks, a line each. A tap opens one's trays.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Felt } from "../dice/felt";
import { useAnswer } from "../services/use-services";
import { ShareRollButton } from "../sharing/share-roll";
import { Problem } from "../ui/controls";
import { Sheet } from "../ui/sheet";
import { inReadingOrder } from "../ui/words";

export function AttackLines({ attacks }: { attacks: { link: string; verdict: string }[] }) {
  const [opened, open] = useState<string>();
  return (
    <>
      <ol class="attack-lines">
        {attacks.map(({ link, verdict }, at) => (
          <li key={at}>
            <button type="button" onClick={() => open(link)}>
              {inReadingOrder(verdict)}
            </button>
          </li>
        ))}
      </ol>
      {opened && (
        <Sheet title="The attack" onClose={() => open(undefined)}>
          <LinkedRoll link={opened} />
        </Sheet>
      )}
    </>
  );
}

/** The felt of the roll that a link holds, with a way to share it. */
export function LinkedRoll({ link, children }: { link: string; children?: ComponentChildren }) {
  const { value, error } = useAnswer("open", { link });
  const roll = value?.kind === "roll" ? value : undefined;
  return (
    <>
      {roll ? <Felt roll={roll} /> : <div class="felt" aria-busy={!error} />}
      <Problem text={error?.message} />
      <div class="row even wrap">
        {children}
        {roll && <ShareRollButton roll={roll}>Share</ShareRollButton>}
      </div>
    </>
  );
}
