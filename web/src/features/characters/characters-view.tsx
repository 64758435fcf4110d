// The party and the bestiary.

import { useState } from "preact/hooks";
import { CampaignButton } from "../../cast/campaigns/campaign-button";
import { Namesakes } from "../../cast/namesakes";
import { CastSheet } from "../../cast/paste-cast-sheet";
import { ShareCampaignButton } from "../../cast/share-campaign";
import type { SharedModels } from "../../contest/shared-models";
import { ViewHeading } from "../../navigation/view-heading";
import type { Team } from "../../python/api";
import { DataWarnings } from "../../saved-data/data-warnings";
import { DeletedList } from "../../saved-data/deleted-list";
import { useLoaded } from "../../services/use-services";
import type { Character } from "../../storage/stores/character";
import { Button } from "../../ui/controls";
import { SearchList } from "../../ui/search-list";
import { CharacterForm } from "./character-form";
import { CharacterRow } from "./character-row";
import type { Subject } from "./use-draft";
import "./characters.css";

const LISTS = {
  party: { title: "Party", add: "Add a character" },
  foes: { title: "Bestiary", add: "Add a foe" },
};

const wordsOf = ({ name, skills }: Character) => [name, ...skills.map((it) => it.name)].join(" ");

export default function CharactersView({ play }: SharedModels) {
  const characters = useLoaded("characters");
  const [subject, edit] = useState<Subject>();
  const [isPasting, setPasting] = useState(false);
  const shown = [...characters.party.value, ...characters.bestiary.value];
  // The form follows a saved character, and closes if they are deleted in another tab.
  const start = subject?.id ? characters.get(subject.id) : subject?.start;

  function listOf(team: Team, all: Character[], found: Character[]) {
    const { title, add } = LISTS[team];
    const members = found.filter((character) => (character.team ?? "party") === team);
    return (
      <section class="stack tight" aria-label={title}>
        <div class="heading">
          <h3>
            {title} {all.length > 0 && <small>{all.length}</small>}
          </h3>
          <Button icon="plus" onClick={() => edit({ start: { name: "", skills: [], team } })}>
            {add}
          </Button>
        </div>
        {members.length > 0 && (
          <ul class="character-list">
            {members.map((character) => (
              <CharacterRow key={character.id} play={play} character={character} onEdit={edit} />
            ))}
          </ul>
        )}
      </section>
    );
  }

  return (
    <div class="page stack characters">
      <div class="heading">
        <ViewHeading view="characters" />
        <div class="row">
          <Button kind="tool" icon="copy" onClick={() => setPasting(true)}>
            Paste a cast
          </Button>
          {shown.length > 0 && <ShareCampaignButton kind="tool" />}
        </div>
      </div>
      <div class="row">
        <CampaignButton play={play} />
      </div>
      <Namesakes />
      {characters.loaded.value && characters.withSecrets.value.length === 0 && (
        <p class="empty">
          Nobody is here yet. A player adds their own character, to roll their skills on Play. A GM
          keeps the party here, and each kind of foe in the bestiary.
        </p>
      )}
      <SearchList items={shown} label="Search by name or skill" textOf={wordsOf}>
        {(found) => (
          <div class="character-lists">
            {listOf("party", characters.party.value, found)}
            {listOf("foes", characters.bestiary.value, found)}
          </div>
        )}
      </SearchList>
      <DeletedList from={characters} noun="character" nameOf={(character) => character.name} />
      <DataWarnings />
      {isPasting && <CastSheet onClose={() => setPasting(false)} />}
      {subject && start && (
        <CharacterForm subject={{ id: subject.id, start }} onClose={() => edit(undefined)} />
      )}
    </div>
  );
}
