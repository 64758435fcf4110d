import type { ComponentChildren } from "preact";
import type { Asks } from "../../../python/api";
import { Button } from "../../../ui/controls";
import { withMinus } from "../../../ui/words";
import { SealedHelp } from "../sealed-help";

/** The frame that each step of a sealed roll shares. */
export function StepPage({ step, children }: { step: string; children: ComponentChildren }) {
  return (
    <div class="page narrow stack shared-roll">
      <h2 dir="auto">{step}</h2>
      {children}
      <SealedHelp />
      <Button kind="quiet" href="#sealed">
        All your challenges
      </Button>
    </div>
  );
}

/** What a challenge asks, for someone who may never have seen the app. */
export function ChallengeTerms({ asks: { task, skill, against, rules } }: { asks: Asks }) {
  return (
    <div class="preview asks">
      {task && <p dir="auto">{task}</p>}
      <p>
        {skill ? <bdi>{skill}</bdi> : "Your roll"} against{" "}
        <bdi>{withMinus(against) || "hidden opposition"}</bdi>
      </p>
      <p>{rules}</p>
    </div>
  );
}
