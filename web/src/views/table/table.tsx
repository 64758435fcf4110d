// The Table view: the group's characters, history and luck.

import { useEffect } from "preact/hooks";
import { isApple, isInstalled } from "../../offline/device";
import { tabSignal } from "../../state/tab-memory";
import { COLLECTIONS, loadEverything } from "../../storage/export";
import { Segmented } from "../../ui/controls";
import { counted } from "../../ui/words";
import { Installing } from "../settings/installing";
import { Characters } from "./characters";
import { History } from "./history";
import { LuckPanel } from "./luck";

const PANELS = { Characters, History, Luck: LuckPanel };
type PanelName = keyof typeof PANELS;
const CHOICES = (Object.keys(PANELS) as PanelName[]).map((name) => [name, name] as const);

const panel = tabSignal<PanelName>("table panel", "Characters");

export function TableView() {
  useEffect(() => void loadEverything(), []);
  const Panel = PANELS[panel.value];
  const unreadable = COLLECTIONS.reduce((sum, each) => sum + each.unreadable.value.length, 0);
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
      <Panel />
      {isApple && !isInstalled && <Installing />}
    </div>
  );
}
