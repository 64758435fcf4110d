import { useEffect } from "preact/hooks";
import { Button } from "../ui/controls";
import { counted } from "../ui/words";
import { Installing } from "./installing";
import { useServices } from "./services";

/** What anyone who looks at their saved data should know about it. */
export function DataWarnings() {
  const { storage, device, memory } = useServices();
  useEffect(() => void storage.load(), []);
  const unreadable = storage.everyUnreadable.value.length;
  const known = memory.lasting("unreadable known", 0);
  return (
    <>
      {unreadable > known.value && (
        <p class="prompt heading" role="alert">
          {counted(unreadable, "saved record")} could not be read. Nothing was wiped, and an export
          includes them.
          <Button onClick={() => (known.value = unreadable)}>Got it</Button>
        </p>
      )}
      {device.isApple && !device.isInstalled && <Installing />}
    </>
  );
}
