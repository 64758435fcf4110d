import { useServices } from "../services/use-services";
import { Button } from "../ui/controls";

export function Installing() {
  const { installPrompt, isInstalled, isApple, isMacSafari, isInAnotherApp } = useServices().device;
  const prompt = installPrompt.value;
  if (isInstalled) return <p class="hint">Installed on this device.</p>;
  if (isInAnotherApp) return <p class="hint">To install it, first open it in your own browser.</p>;
  if (isApple || isMacSafari) {
    return (
      <p class="prompt">
        Safari erases a site's characters and history after seven days without a visit, unless it is{" "}
        {isApple
          ? "on the Home Screen. Tap Share, then Add to Home Screen."
          : "in the Dock. On macOS 14 or later, choose File, then Add to Dock."}{" "}
        The installed app starts empty: Settings says how to carry your data across.
      </p>
    );
  }
  if (!prompt)
    return (
      <p class="hint">To install it, choose Install or Add to Home Screen in the browser's menu.</p>
    );
  const install = () => prompt.prompt().finally(() => (installPrompt.value = null));
  return (
    <Button kind="primary" onClick={install}>
      Install on this device
    </Button>
  );
}
