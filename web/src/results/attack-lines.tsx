// A round's lines. A tap on one that was rolled opens its trays.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Felt } from "../dice/felt";
import type { SharedLine } from "../python/api";
import { useAnswer } from "../services/use-services";
import { ShareRollButton } from "../sharing/share-roll";
import { Problem } from "../ui/controls";
import { Sheet } from "../ui/sheet";
import { inReadingOrder } from "../ui/words";

export function AttackLines({ lines }: { lines: SharedLine[] }) {
  const [opened, open] = useState<string>();
  return (
    <>
      <ol class="attack-lines">
        {lines.map(({ link, text }, at) => (
          <li key={at}>
            {link ? (
              <button type="button" onClick={() => open(link)}>
                {inReadingOrder(text)}
              </button>
            ) : (
              <p>{inReadingOrder(text)}</p>
            )}
          </li>
        ))}
      </ol>
      {opened && (
        <Sheet title="The roll" onClose={() => open(undefined)}>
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
