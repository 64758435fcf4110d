import "./challenges.css";

export function SealedHelp() {
  return (
    <details class="folded">
      <summary>What a sealed roll proves</summary>
      <ul class="points hint">
        <li>
          The dice come from the challenge and the answer together. Neither side can pick them, or
          know them before the answer is sent.
        </li>
        <li>The opposition, hidden or not, cannot change once the challenge is sent.</li>
        <li>The GM sees the result first, and can stay silent, but cannot change it.</li>
        <li>
          It does not show who sent a link, or that a player's level is their true one. Send one
          answer only, where the group can see it.
        </li>
      </ul>
    </details>
  );
}
