// Every way to pass a link on.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Shared } from "../../engine/api";
import { urlOf } from "../../model/router";
import { Button } from "../../ui/controls";
import { Sheet } from "../../ui/sheet";
import { type Copier, CopyBox, useCopier } from "./copy";
import { QrCode } from "./qr-code";

export const NOT_PROOF = "A link is a record of a roll, not proof that it was fair.";

type OptionsProps = Shared & {
  /** Other forms to send it in. */
  others?(copier: Copier): ComponentChildren;
};

/** One main button, and the rest out of its way. */
export function ShareOptions({ link, line, others }: OptionsProps) {
  const copier = useCopier();
  const url = urlOf(link);
  const copyLink = () => copier.copy("Link", url);
  return (
    <>
      {canSend() ? (
        <Button
          kind="primary"
          icon="share"
          onClick={() => send({ text: line, url }).catch(copyLink)}
        >
          Send
        </Button>
      ) : (
        <Button kind="primary" icon="open" onClick={copyLink}>
          Copy link
        </Button>
      )}
      {others?.(copier)}
      {copier.outcome}
      <details class="folded">
        <summary>Address and QR code</summary>
        <div class="stack">
          <CopyBox label="Link" action="Copy the address" text={url} />
          <QrCode url={url} />
        </div>
      </details>
    </>
  );
}

export const canSend = (data: ShareData = { text: "A roll" }) =>
  "share" in navigator && (navigator.canShare?.(data) ?? !data.files);

/** Closing the share sheet is no failure. */
export const send = (data: ShareData) =>
  navigator
    .share(data)
    .catch((error) => (error.name === "AbortError" ? undefined : Promise.reject(error)));

type ButtonProps = {
  title: string;
  kind?: "primary" | "quiet" | "tool";
  /** What the sheet holds. */
  sheet: ComponentChildren;
  children?: ComponentChildren;
};

export function ShareButton({ title, kind, sheet, children }: ButtonProps) {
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
          {sheet}
        </Sheet>
      )}
    </>
  );
}

/** For a link that one line describes. */
export function ShareLine({ shared, others }: { shared?: Shared } & Pick<OptionsProps, "others">) {
  if (!shared)
    return <p class="hint">The link appears once the contest is valid and worked out.</p>;
  return (
    <>
      <p class="preview" dir="auto">
        {shared.line}
      </p>
      <ShareOptions key={shared.link} {...shared} others={others} />
    </>
  );
}
