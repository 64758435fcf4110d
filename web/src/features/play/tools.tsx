// Play's less frequent actions: a sheet on a phone, and in the open on a wide screen.

import type { Signal } from "@preact/signals";
import type { SideAction } from "../../contest/controls/side-sheet";
import { NoteField } from "../../services/controls";
import { Button, bound, Form, MenuItem } from "../../ui/controls";
import { Sheet } from "../../ui/sheet";

export type Tool = SideAction & { summary: string };

type Props = { tools: Tool[]; note: Signal<string> };

export function ToolsSheet({ tools, note, onClose }: Props & { onClose(): void }) {
  function pick(run: () => void) {
    onClose();
    run();
  }
  return (
    <Sheet title="Tools" onClose={onClose}>
      <Form onSubmit={onClose}>
        <div class="row bottom">
          <NextRollNote note={note} />
          <Button kind="primary">Done</Button>
        </div>
      </Form>
      <ul class="menu">
        {tools.map(({ name, icon, summary, run }) => (
          <MenuItem key={name} icon={icon} title={name} hasArrow={false} onClick={() => pick(run)}>
            {summary}
          </MenuItem>
        ))}
      </ul>
    </Sheet>
  );
}

export function ToolShelf({ tools, note }: Props) {
  return (
    <div class="tool-shelf">
      {tools.map(({ name, icon, run }) => (
        <Button key={name} icon={icon} onClick={run}>
          {name}
        </Button>
      ))}
      <NextRollNote note={note} />
    </div>
  );
}

const NextRollNote = ({ note }: Pick<Props, "note">) => (
  <NoteField label="Note for the next roll" placeholder="Leap the chasm" {...bound(note)} />
);
