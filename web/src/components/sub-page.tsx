import { useEffect } from "preact/hooks";
import { Button } from "../ui/controls";
import { Icon } from "../ui/icon";
import { counted } from "../ui/words";
import { Installing } from "./installing";
import { useServices } from "./services";

/** The heading of a page that is reached from More. */
export function SubPageHeading({ children }: { children: string }) {
  return (
    <div class="row">
      <a class="button quiet square" href="#more" aria-label="Back to More">
        <Icon name="left" />
      </a>
      <h2>{children}</h2>
    </div>
  );
}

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
