import { useId, useRef, useState } from "preact/hooks";
import { Button } from "../../ui/controls";

type Props = { label: string; action: string; text: string; rows?: number };

/** Text that can be copied with a tap, or selected by hand where the clipboard will not have it. */
export function CopyBox({ label, action, text, rows = 3 }: Props) {
  const box = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState({ text: "", message: "" });
  const id = useId();

  // Safari refuses a write that follows an await, so the write comes first.
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome({ text, message: "Copied" });
    } catch {
      box.current?.focus();
      box.current?.select();
      setOutcome({
        text,
        message: "This browser would not copy it. It is selected: copy it by hand.",
      });
    }
  }

  return (
    <div class="field copy-box">
      <label for={id}>{label}</label>
      <div class="row">
        <textarea id={id} ref={box} readOnly rows={rows} value={text} />
        <Button label={action} onClick={copy}>
          Copy
        </Button>
      </div>
      <p class="hint" role="status">
        {outcome.text === text && outcome.message}
      </p>
    </div>
  );
}
