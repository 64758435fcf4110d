// What the steps of a sealed roll have in common.

import "../challenges.css";

import type { ComponentChildren } from "preact";
import type { Asks } from "../../../python/api";
import { Button } from "../../../ui/controls";
import { withMinus } from "../../../ui/words";
import { SideForces } from "../side-forces";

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
export function ChallengeTerms({ asks }: { asks: Asks }) {
  const { task, skill, against, forces, rules } = asks;
  return (
    <div class="preview asks">
      {task && <p dir="auto">{task}</p>}
      <p>
        {skill ? <bdi>{skill}</bdi> : "Your roll"} against{" "}
        <bdi>{withMinus(against) || "a hidden opponent"}</bdi>
        {forces.length > 0 && ", including"}
      </p>
      {forces.length > 0 && <SideForces side="opponent" forces={forces} />}
      <p>{rules}</p>
    </div>
  );
}

export function SealedHelp() {
  return (
    <details class="folded">
      <summary>What a sealed roll proves</summary>
      <ul class="points hint">
        <li>
          The dice come from the challenge and the answer together. Neither side can pick them, or
          know them before the answer is sent.
        </li>
        <li>
          The opponent and its forces, hidden or not, cannot change once the challenge is sent.
        </li>
        <li>The GM sees the result first, and can stay silent, but cannot change it.</li>
        <li>
          It does not show who sent a link, or that a player's level is their true one. Send one
          answer only, where the group can see it.
        </li>
      </ul>
    </details>
  );
}
