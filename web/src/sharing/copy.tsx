// Copying with a tap, or by hand where the clipboard will not have it.

import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../ui/controls";

export type Copier = ReturnType<typeof useCopier>;

export function useCopier(onCopied?: () => void) {
  const [last, setLast] = useState<{ what: string; byHand?: string }>();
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
      return setLast({ what, byHand: text });
    }
    setLast({ what });
    onCopied?.();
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
          value={last.byHand}
          onCopy={onCopied}
        />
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

type Props = { label: string; action: string; text: string; rows?: number };

export function CopyBox({ label, action, text, rows = 3 }: Props) {
  const { copy, outcome } = useCopier();
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="row">
        <textarea id={id} class="grow" readOnly rows={rows} value={text} />
        <Button label={action} onClick={() => copy(label, text)}>
          Copy
        </Button>
      </div>
      {outcome}
    </div>
  );
}
