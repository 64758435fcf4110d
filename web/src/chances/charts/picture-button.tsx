import { saveFiles } from "../../platform/save-file";
import { Button } from "../../ui/controls";

/** With no `draw`, there is nothing to picture yet. */
export function PictureButton({ of, draw }: { of: string; draw?: false | (() => Promise<File>) }) {
  return (
    <Button
      kind="quiet"
      icon="picture"
      label={`Save ${of} as a picture`}
      disabled={!draw}
      onClick={async () => draw && saveFiles([await draw()])}
    />
  );
}
