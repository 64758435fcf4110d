// Hurting or healing by hand, in a scene or out of one.

import { useState } from "preact/hooks";
import { Button, Field, Form } from "../ui/controls";

type Props = {
  autoFocus?: boolean;
  /** Gets the amount with its sign, as in "-4" or "+3". */
  onApply(amount: string): void;
};

export function HurtOrHeal({ autoFocus, onApply }: Props) {
  const [typed, setTyped] = useState("");
  const amount = typed.trim();
  // A phone's number pad has no signs, so the button gives one. A sign that is typed wins.
  const hasSign = /^\P{N}/u.test(amount);
  return (
    <Form onSubmit={() => onApply(hasSign ? amount : `-${amount}`)}>
      <div class="row bottom">
        <Field
          label="Amount"
          keys="numeric"
          autoFocus={autoFocus}
          value={typed}
          onChange={setTyped}
        />
        <Button kind="primary" icon={hasSign ? undefined : "minus"} disabled={!amount}>
          {hasSign ? "Apply" : "Hurt"}
        </Button>
        {!hasSign && (
          <Button icon="plus" disabled={!amount} onClick={() => onApply(`+${amount}`)}>
            Heal
          </Button>
        )}
      </div>
    </Form>
  );
}
