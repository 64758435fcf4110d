import { startupText } from "../python/engine";
import { Button, Problem } from "../ui/controls";
import { useServices } from "./use-services";

type Props = { task: { busy: boolean; error?: Error } };

/** Why a tap has come to nothing yet. In a sheet, the page's own banner is out of reach. */
export function TaskState({ task }: Props) {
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
