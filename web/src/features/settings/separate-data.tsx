import { useServices } from "../../services/use-services";
import { Card } from "../../ui/card";

/** For iPhones, iPads and Safari on a Mac. */
export function SeparateData() {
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
