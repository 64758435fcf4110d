import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button, type ButtonProps } from "../ui/controls";
import { Sheet } from "../ui/sheet";

type Props = ButtonProps & {
  question: string;
  warning: ComponentChildren;
  /** The words on the button that goes ahead. */
  action: string;
  onConfirm(): void;
};

/** A button that asks before it acts. */
export function ConfirmButton({ question, warning, action, onConfirm, ...button }: Props) {
  const [isAsking, setAsking] = useState(false);
  const close = () => setAsking(false);
  function confirm() {
    close();
    onConfirm();
  }
  return (
    <>
      <Button {...button} onClick={() => setAsking(true)} />
      {isAsking && (
        <Sheet title={question} onClose={close}>
          <p>{warning}</p>
          <div class="row even">
            <Button onClick={close}>Cancel</Button>
            <Button kind="primary" onClick={confirm}>
              {action}
            </Button>
          </div>
        </Sheet>
      )}
    </>
  );
}
