// The small controls that need to know something of Python: its limits, or whether it has started.

import { catalog } from "../python/catalog";
import { startupText } from "../python/engine";
import { Button, Field, type FieldProps, Problem } from "../ui/controls";
import { useServices } from "./use-services";

export const NameField = (props: FieldProps) => <Field longest={catalog.longestName} {...props} />;
export const NoteField = (props: FieldProps) => <Field longest={catalog.longestNote} {...props} />;

/** Says why a tap has come to nothing yet. In a sheet, the page's own banner is out of reach. */
export function TaskState({ task }: { task: { busy: boolean; error?: Error } }) {
  const { engine } = useServices();
  const status = engine.status.value;
  if (!task.busy || status.state === "ready") return <Problem text={task.error?.message} />;
  return (
    <p class="prompt heading" role="status">
      {status.state === "loading"
        ? startupText(status)
        : "This has to wait: the dice could not start."}
      {status.state === "failed" && status.canRetry && (
        <Button onClick={() => engine.start()}>Retry</Button>
      )}
    </p>
  );
}
