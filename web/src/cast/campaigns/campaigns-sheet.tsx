// Switching between campaigns, and changing or deleting the open one.

import { useState } from "preact/hooks";
import { GAME_CHOICES } from "../../contest/controls/game-bar";
import { OptionsButton } from "../../contest/controls/game-options";
import type { PlayHandle } from "../../contest/shared-models";
import { DeletedList } from "../../saved-data/deleted-list";
import { useServices } from "../../services/use-services";
import { nameOfCampaign } from "../../storage/stores/campaigns";
import { deleteCampaignsForGood } from "../../storage/whole-campaigns";
import { Button, Form, MenuItem, Segmented } from "../../ui/controls";
import { Sheet } from "../../ui/sheet";
import { when } from "../../ui/words";
import { NewCampaign, useCampaignName } from "./new-campaign";

type Props = { play: PlayHandle; onClose(): void };

export function CampaignsSheet({ play, onClose }: Props) {
  const { campaigns } = useServices().storage;
  const isAlone = campaigns.list.value.length === 1;
  const [chosen, setPage] = useState<"new" | "edit">();
  const page = chosen ?? (isAlone ? "new" : "list");
  const titles = { list: "Campaigns", new: "New campaign", edit: "This campaign" };
  return (
    <Sheet title={titles[page]} onClose={onClose}>
      {page === "new" && <NewCampaign onStart={() => setPage("new")} />}
      {page === "edit" && <EditCampaign play={play} onClose={onClose} />}
      {page === "list" && (
        <>
          <CampaignList onClose={onClose} />
          <div class="row even">
            <Button icon="plus" onClick={() => setPage("new")}>
              New campaign
            </Button>
            <Button icon="options" onClick={() => setPage("edit")}>
              Edit this one
            </Button>
          </div>
        </>
      )}
      {(page === "list" || isAlone) && <DeletedCampaigns />}
    </Sheet>
  );
}

function CampaignList({ onClose }: Pick<Props, "onClose">) {
  const { campaigns } = useServices().storage;
  function open(id: string) {
    onClose();
    campaigns.switchTo(id);
  }
  return (
    <ul class="menu">
      {campaigns.list.value.map((campaign) => {
        const { id, backedUp } = campaign;
        const isOpen = id === campaigns.open.value;
        return (
          <MenuItem
            key={id}
            title={nameOfCampaign(campaign)}
            hasArrow={!isOpen}
            onClick={() => open(id)}
          >
            {isOpen && <span class="badge">Open</span>}{" "}
            {backedUp ? `Backed up ${when(backedUp)}` : "Not backed up"}
          </MenuItem>
        );
      })}
    </ul>
  );
}

function EditCampaign({ play, onClose }: Props) {
  const { storage, notices } = useServices();
  const { campaigns, settings } = storage;
  const campaign = campaigns.current.value;
  const { id } = campaign;
  const called = nameOfCampaign(campaign);
  const name = useCampaignName(called, id);
  const game = settings.savedGame(settings.game.value);
  const changeRules = (change: () => void) => void play.followingSettings(async () => change());

  /** The name is saved as the field is left, so that closing the sheet loses nothing. */
  function rename(): boolean {
    const chosen = name.checked();
    if (chosen && chosen !== called) campaigns.rename(id, chosen);
    return Boolean(chosen);
  }
  function remove() {
    onClose();
    campaigns.delete([id]);
    // Otherwise restoring it from the list would open it too.
    campaigns.switchTo(campaigns.open.peek());
    notices.offerUndo(`Deleted ${called}.`, () => {
      campaigns.restore([id]);
      campaigns.switchTo(id);
    });
  }
  return (
    <>
      <Form onSubmit={() => rename() && onClose()}>{name.field(rename)}</Form>
      <div class="game-bar">
        <Segmented
          label="Game"
          value={game.key}
          choices={GAME_CHOICES}
          onChange={(key) => changeRules(() => settings.chooseGame(key, id))}
        />
        <OptionsButton
          game={game}
          onChoose={(option, value) =>
            changeRules(() => settings.chooseOption(game.key, option, value))
          }
        />
      </div>
      <div class="row even">
        {campaigns.list.value.length > 1 && (
          <Button icon="remove" label={`Delete ${called}`} onClick={remove}>
            Delete
          </Button>
        )}
        <Button kind="primary" onClick={() => rename() && onClose()}>
          Done
        </Button>
      </div>
    </>
  );
}

function DeletedCampaigns() {
  const { storage, notices, cover } = useServices();
  if (cover.isOn.value) return null;
  const forGood = {
    warning: "Its characters, encounters, scenes and History go too. This cannot be undone.",
    run: (ids: string[]) =>
      deleteCampaignsForGood(storage, ids).catch((error) =>
        notices.notify(`Nothing was deleted. ${error.message}`),
      ),
  };
  return (
    <DeletedList
      from={storage.campaigns}
      noun="campaign"
      nameOf={nameOfCampaign}
      forGood={forGood}
    />
  );
}
