// The party between scenes: everyone's health, a rest, and who sits out.

import { useState } from "preact/hooks";
import { healthOf, rest } from "../../../cast/health";
import { HealthSheet } from "../../../cast/health-button";
import { TaskState } from "../../../services/controls";
import { useServices } from "../../../services/use-services";
import type { Character } from "../../../storage/stores/character";
import { Button } from "../../../ui/controls";
import { once } from "../../../ui/double-taps";
import { SearchList } from "../../../ui/search-list";
import { useTask } from "../../../ui/use-work";
import { HealthBar, NameAndHealth } from "../member-card";

/** Two to a row, this many leave the next encounter on the first screen. */
const FEW_IN_A_PARTY = 12;

export function Party() {
  const services = useServices();
  const party = services.storage.characters.party.value;
  const [chosenId, choose] = useState<string>();
  const resting = useTask();
  const chosen = party.find(({ id }) => id === chosenId);
  const hurt = party.filter(({ wounds }) => wounds).map(({ id }) => id);
  async function restAll() {
    const { notices } = services;
    const { said, undo } = await rest(services, hurt);
    notices.offerUndo(said, () => undo().catch((error) => notices.notify(error.message)), "health");
  }
  return (
    <section class="stack tight party resting" aria-label="Party">
      <div class="heading">
        <h3>Party</h3>
        <Button
          icon="heart"
          disabled={hurt.length === 0 || resting.busy}
          onClick={once(() => resting.run(restAll))}
        >
          Rest
        </Button>
      </div>
      <TaskState task={resting} />
      <SearchList
        items={party}
        label="Search the party"
        textOf={({ name }) => name}
        few={FEW_IN_A_PARTY}
      >
        {(shown) => (
          <ul class="in-pairs">
            {shown.map((character) => (
              <li key={character.id}>
                <PartyRow character={character} onClick={() => choose(character.id)} />
              </li>
            ))}
          </ul>
        )}
      </SearchList>
      {party.length === 0 && (
        <p class="empty">Nobody yet. Paste a cast, or add them in Characters.</p>
      )}
      {chosen && <PartySheet character={chosen} onClose={() => choose(undefined)} />}
    </section>
  );
}

function PartyRow({ character, onClick }: { character: Character; onClick(): void }) {
  const { now, full } = healthOf(character);
  const row = { name: character.name, health: now, fullHealth: full, isDown: now === 0 };
  return (
    <button
      type="button"
      class="member"
      data-down={row.isDown}
      data-away={Boolean(character.isAway)}
      onClick={onClick}
    >
      <NameAndHealth row={row} />
      {character.isAway ? <small class="intent"> Sitting out</small> : <HealthBar row={row} />}
    </button>
  );
}

function PartySheet({ character, onClose }: { character: Character; onClose(): void }) {
  const { characters } = useServices().storage;
  const { id, isAway, note } = character;
  function switchAway() {
    characters.revise(id, () => ({ isAway: !isAway }));
    onClose();
  }
  return (
    <HealthSheet character={character} onClose={onClose}>
      <Button onClick={switchAway}>{isAway ? "Rejoin the party" : "Sit out"}</Button>
      {note && (
        <p class="hint" dir="auto">
          {note}
        </p>
      )}
    </HealthSheet>
  );
}
