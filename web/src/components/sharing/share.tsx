// Every way to pass a link on.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Shared } from "../../engine/api";
import { linkTo, urlOf } from "../../model/router";
import type { MarkedRoll } from "../../model/shown";
import { Button, Problem } from "../../ui/controls";
import { Sheet } from "../../ui/sheet";
import { CopyBox } from "./copy";
import { QrCode } from "./qr-code";

export const NOT_PROOF = "A link is a record of a roll, not proof that it was fair.";

export function ShareOptions({ link, line }: Shared) {
  const [problem, setProblem] = useState("");
  const url = urlOf(link);
  const share = () =>
    navigator.share({ text: line, url }).catch((error) => {
      if (error.name !== "AbortError")
        setProblem("The share sheet did not open. Copy the link instead.");
    });
  return (
    <>
      {"share" in navigator && (
        <Button kind="primary" icon="share" onClick={share}>
          Send with another app
        </Button>
      )}
      <Problem text={problem} />
      <CopyBox label="Link" action="Copy link" text={url} />
      <CopyBox label="For a chat or forum" action="Copy text" text={`${line} ${url}`} rows={4} />
      <QrCode url={url} />
    </>
  );
}

type Props = {
  title: string;
  shared?: Shared;
  caution?: string;
  kind?: "primary" | "quiet";
  children?: ComponentChildren;
};

export function ShareButton({ title, shared, caution, kind, children }: Props) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        icon="share"
        kind={kind}
        label={children ? undefined : title}
        onClick={() => setOpen(true)}
      >
        {children}
      </Button>
      {open && (
        <Sheet title={title} onClose={() => setOpen(false)}>
          {caution && <p class="hint">{caution}</p>}
          {shared ? (
            <ShareOptions {...shared} />
          ) : (
            <p class="hint">The link appears once the contest is valid and worked out.</p>
          )}
        </Sheet>
      )}
    </>
  );
}

export function ShareRollButton({
  roll,
  ...rest
}: { roll: MarkedRoll } & Pick<Props, "kind" | "children">) {
  const shared = { link: linkTo(roll), line: roll.line };
  return <ShareButton title="Share this roll" shared={shared} caution={NOT_PROOF} {...rest} />;
}
