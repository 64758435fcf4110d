import type { SharedModels } from "../../contest/shared-models";
import { ViewHeading } from "../../navigation/view-heading";
import { BUILD, catalog } from "../../python/catalog";
import { Installing } from "../../saved-data/installing";
import { useServices } from "../../services/use-services";
import { Card } from "../../ui/card";
import { labelled, Segmented, Toggle } from "../../ui/controls";
import { Backup } from "./backup";
import "./settings.css";

const ODDS = labelled({ exact: "Exact figures", words: "Words only", none: "No odds" });
const THEMES = labelled({ auto: "As the device", light: "Light", dark: "Dark" });
const OFFLINE = {
  ready: "✓ Ready offline. Everything works with no signal.",
  pending: "Not ready for offline play yet. It finishes saving by itself while there is a signal.",
  unavailable:
    "Offline play needs HTTPS, cookies allowed, and your own browser in a window that is not private.",
};

export default function SettingsView({ play }: SharedModels) {
  const { storage, device, offline, feedback } = useServices();
  const { settings } = storage;
  const isHomeScreenApp = device.isApple && device.isInstalled;
  const choosing = (name: "odds" | "theme") => ({
    value: settings[name].value,
    onChange: (value: (typeof settings)[typeof name]["value"]) => settings.choose(name, value),
  });
  const toggling = (name: "story" | "motion" | "sound" | "vibration" | "awake") => ({
    checked: settings[name].value,
    onChange: (isOn: boolean) => settings.choose(name, isOn),
  });
  return (
    <div class="page stack settings">
      <ViewHeading view="settings" />
      <div class="stack halves">
        <Card title="At the table">
          <h4>Show odds as</h4>
          <Segmented label="Show odds as" choices={ODDS} {...choosing("odds")} />
          <h4>Colours</h4>
          <Segmented label="Colours" choices={THEMES} {...choosing("theme")} />
          <Toggle {...toggling("story")}>
            Story reading in Tales
            <small>“Yes, but…” and the rest. Our house rule; it never changes the winner.</small>
          </Toggle>
          <Toggle {...toggling("motion")}>
            Watch the dice tumble
            <small>Off, or with your device's reduced motion on, the result comes at once.</small>
          </Toggle>
          <Toggle {...toggling("sound")}>The sound of dice</Toggle>
          {feedback.canVibrate && <Toggle {...toggling("vibration")}>Vibrate on a roll</Toggle>}
          {device.canStayAwake ? (
            <Toggle {...toggling("awake")}>
              Keep the screen awake
              {isHomeScreenApp && (
                <small>In the installed app, this needs iOS 18.4 or later.</small>
              )}
              {!isHomeScreenApp && device.wakeRefused.value && <small>The browser refused.</small>}
            </Toggle>
          ) : (
            <p class="hint">This browser cannot keep the screen awake here.</p>
          )}
        </Card>
        <div class="stack">
          <Backup play={play} />
          <Card title="Offline and installing">
            <p role="status">{OFFLINE[offline.state.value]}</p>
            <Installing />
          </Card>
          {(device.isApple || device.isMacSafari) && <SeparateData />}
          <Card title="About">
            <p>
              High Roll is Jack Badelaire's draft mechanic for Tankards &amp; Broadswords. Tales is
              the core of the story engine of that name. There is no server, account or tracking.
            </p>
            <p data-testid="version">
              Version {catalog.version}, build {BUILD}
            </p>
            <a href="notices.txt">Licences and notices</a>
          </Card>
        </div>
      </div>
    </div>
  );
}

/** Only iPhones, iPads and Safari on a Mac need this. */
function SeparateData() {
  const { isInstalled, isApple } = useServices().device;
  return (
    <Card title="Safari and the installed app">
      <p>
        Safari and the installed app keep separate data. Characters and history saved in one do not
        appear in the other.
      </p>
      <p>
        To carry yours across, open Settings in Safari, tap Export everything, and save the file.
        Then tap Import a file in the installed app. It works the other way too.
      </p>
      {isApple && (
        <p>
          Links always open in Safari. To open one in the installed app, copy it, and paste it at{" "}
          {isInstalled ? <a href="#sealed">More › Challenges</a> : "More › Challenges there"}.
        </p>
      )}
    </Card>
  );
}
