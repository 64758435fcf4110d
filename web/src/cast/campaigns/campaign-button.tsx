// The ways to the campaigns. While there is only one, none of them uses the word.

import { useState } from "preact/hooks";
import type { PlayHandle } from "../../contest/shared-models";
import { useServices } from "../../services/use-services";
import { nameOfCampaign } from "../../storage/stores/campaigns";
import { Button, MenuItem } from "../../ui/controls";
import { Icon } from "../../ui/icon";
import { CampaignsSheet } from "./campaigns-sheet";
import "./campaigns.css";

type Props = { play: PlayHandle };

function useCampaignsSheet(play: PlayHandle) {
  const { campaigns } = useServices().storage;
  const [isOpen, setOpen] = useState(false);
  return {
    name: campaigns.list.value.length > 1 ? nameOfCampaign(campaigns.current.value) : undefined,
    open: () => setOpen(true),
    sheet: isOpen && <CampaignsSheet play={play} onClose={() => setOpen(false)} />,
  };
}

/** The open campaign's name, for a view's heading. With one campaign it draws nothing. */
export function CampaignButton({ play }: Props) {
  const { name, open, sheet } = useCampaignsSheet(play);
  return (
    <>
      {name && (
        <button
          type="button"
          class="button campaign-name"
          aria-label={`Campaign: ${name}`}
          onClick={open}
        >
          <bdi>{name}</bdi>
          <Icon name="down" />
        </button>
      )}
      {sheet}
    </>
  );
}

/** The quiet way to a second campaign, for the foot of the Table. With several it draws nothing. */
export function AnotherGroupButton({ play }: Props) {
  const { name, open, sheet } = useCampaignsSheet(play);
  return (
    <>
      {!name && (
        <Button kind="quiet" icon="plus" onClick={open}>
          Run another group
        </Button>
      )}
      {sheet}
    </>
  );
}

/** A menu of one line, for More. */
export function CampaignsMenu({ play }: Props) {
  const { name, open, sheet } = useCampaignsSheet(play);
  return (
    <>
      <ul class="menu">
        <MenuItem icon="flag" title={name ? "Campaigns" : "Run another group"} onClick={open}>
          {name ? <bdi>{name}</bdi> : "A second party, with its own foes and history"}
        </MenuItem>
      </ul>
      {sheet}
    </>
  );
}
