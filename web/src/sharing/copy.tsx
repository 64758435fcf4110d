// Copying with a tap, or by hand where the clipboard will not have it. Whatever is too long for a
// chat is also offered as several messages.

import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { catalog } from "../python/catalog";
import { useAnswer } from "../services/use-services";
import { Button, Problem } from "../ui/controls";

export const fitsOneMessage = (text: string) => text.length <= catalog.longestMessage;

export type Copier = ReturnType<typeof useCopier>;

export function useCopier(onCopied?: (text: string) => void) {
  const [last, setLast] = useState<{ what: string; text: string; byHand?: boolean }>();
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    box.current?.focus();
    box.current?.select();
  }, [last]);

  // Safari refuses a write that follows an await, so the write comes first.
  async function copy(what: string, text: string) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      return setLast({ what, text, byHand: true });
    }
    setLast({ what, text });
    onCopied?.(text);
  }

  const said = last?.byHand
    ? "This browser would not copy it. It is selected: copy it by hand."
    : `Copied: ${last?.what}`;
  const outcome = (
    <>
      <p class="hint" role="status">
        {last && said}
      </p>
      {last?.byHand && (
        <textarea
          ref={box}
          aria-label="Text to copy"
          readOnly
          rows={3}
          value={last.text}
          onCopy={() => onCopied?.(last.text)}
        />
      )}
      {last && !fitsOneMessage(last.text) && (
        <SplitText key={last.text} text={last.text} onCopied={onCopied} />
      )}
    </>
  );
  /** A button that copies one form of something. It is disabled until there is a `text`. */
  const buttonFor = (form: string, text = "") => (
    <Button key={form} disabled={!text} label={`Copy as ${form}`} onClick={() => copy(form, text)}>
      {form}
    </Button>
  );
  return { copy, outcome, buttonFor };
}

type Sending = {
  onCopied?(text: string): void;
  /** With this, the text has a Send button as well. It is copied if that fails. */
  send?(text: string): Promise<unknown>;
};
type Props = Sending & { label: string; action: string; text: string; rows?: number };

export function CopyBox({ label, action, text, rows = 3, onCopied, send }: Props) {
  const { copy, outcome } = useCopier(onCopied);
  const id = useId();
  const copyText = () => copy(label, text);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="row">
        <textarea id={id} class="grow" readOnly rows={rows} value={text} />
        {send && (
          <Button label={`Send ${label.toLowerCase()}`} onClick={() => send(text).catch(copyText)}>
            Send
          </Button>
        )}
        <Button label={action} onClick={copyText}>
          Copy
        </Button>
      </div>
      {outcome}
    </div>
  );
}

/** A box for each of several messages. */
export function MessageBoxes({ messages, ...rest }: { messages: string[] } & Partial<Props>) {
  return messages.map((text, at) => {
    const place = `${at + 1} of ${messages.length}`;
    const words = { label: `Message ${place}`, action: `Copy message ${place}` };
    return <CopyBox key={`${at} ${text}`} text={text} {...words} {...rest} />;
  });
}

/** Text that is too long for a chat, as the messages that Python splits it into. */
export function SplitText({ text, ...sending }: Sending & { text: string }) {
  const { value: messages, error } = useAnswer("chat_messages", { text });
  const start = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    start.current?.scrollIntoView({ block: "center" });
  }, [messages]);
  if (!messages) return <Problem text={error?.message} />;
  const isSplit = messages.length > 1;
  return (
    <>
      <p ref={start} class="hint" role="status">
        Some chats take only {catalog.longestMessage.toLocaleString("en")} characters.
        {isSplit && ` Here it is as ${messages.length} messages.`}
        {!messages.every(fitsOneMessage) && " The link is longer than that, and cannot be cut."}
      </p>
      {isSplit && <MessageBoxes messages={messages} {...sending} />}
    </>
  );
}
