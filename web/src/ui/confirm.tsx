import type { ComponentChildren } from "preact";
import { Button } from "./controls";
import { Sheet } from "./sheet";

type Props = {
  question: string;
  action: string;
  onConfirm(): void;
  onClose(): void;
  children: ComponentChildren;
};

export function Confirm({ question, action, onConfirm, onClose, children }: Props) {
  function confirm() {
    onClose();
    onConfirm();
  }
  return (
    <Sheet title={question} onClose={onClose}>
      <p>{children}</p>
      <div class="row even">
        <Button onClick={onClose}>Cancel</Button>
        <Button kind="primary" onClick={confirm}>
          {action}
        </Button>
      </div>
    </Sheet>
  );
}
