// The Table view: the group's characters, history and luck.

import { useEffect } from "preact/hooks";
import { Installing } from "../../components/installing";
import { useKept, useServices } from "../../components/services";
import type { Models } from "../../model/models";
import { Segmented } from "../../ui/controls";
import { counted } from "../../ui/words";
import { CharacterList } from "./characters";
import { History } from "./history";
import { LuckPanel } from "./luck";

const PANELS = { Characters: CharacterList, History, Luck: LuckPanel };
type PanelName = keyof typeof PANELS;
const CHOICES = (Object.keys(PANELS) as PanelName[]).map((name) => [name, name] as const);

export function TableView(models: Models) {
  const { storage, device } = useServices();
  const panel = useKept<PanelName>("table panel", "Characters");
  useEffect(() => void storage.load(), []);
  const Panel = PANELS[panel.value];
  const unreadable = storage.everyUnreadable.value.length;
  return (
    <div class="page narrow stack">
      <h2>Your table</h2>
      <Segmented
        label="Show"
        value={panel.value}
        choices={CHOICES}
        onChange={(next) => (panel.value = next)}
      />
      {unreadable > 0 && (
        <p class="prompt" role="alert">
          {counted(unreadable, "saved record")} could not be read. Nothing was wiped, and an export
          includes them.
        </p>
      )}
      <Panel {...models} />
      {device.isApple && !device.isInstalled && <Installing />}
    </div>
  );
}
