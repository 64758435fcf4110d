import type { ComponentChildren } from "preact";
import { SealedHelp } from "../sealed-help";

/** The frame that each step of a sealed roll shares. */
export function Note({ step, children }: { step: string; children: ComponentChildren }) {
  return (
    <div class="page narrow stack shared-roll">
      <h2 dir="auto">{step}</h2>
      {children}
      <SealedHelp />
      <a class="button quiet" href="#sealed">
        All your challenges
      </a>
    </div>
  );
}
