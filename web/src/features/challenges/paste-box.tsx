// Opens a link that was pasted or shared in. An installed app on iOS has no other way to get one.

import { useEffect, useRef, useState } from "preact/hooks";
import type { SharedModels } from "../../contest/shared-models";
import type { Pasted } from "../../python/api";
import { TaskState } from "../../services/controls";
import { FileOpener } from "../../services/file-opener";
import { openIfLinkText } from "../../services/link-files";
import { useKept, useServices } from "../../services/use-services";
import { markIn, withMark } from "../../storage/stores/rolls";
import { Button, Form, Problem } from "../../ui/controls";
import { useTask } from "../../ui/use-work";
import { counted } from "../../ui/words";
import { takeIn } from "./sealed/status";

export function PasteBox({ router }: Pick<SharedModels, "router">) {
  const services = useServices();
  const pasted = useKept("pasted", "");
  const task = useTask(pasted.value);
  const [several, setSeveral] = useState<Pasted>();
  const others = several?.links.filter(({ link }) => !several.taken.includes(link)) ?? [];
  const leaving = useRef(new AbortController()).current;

  function go(link: string) {
    // The roll's mark follows its link, which ends in its check.
    const [, after = ""] = pasted.value.split(link.slice(link.lastIndexOf(".")));
    location.hash = withMark(link, markIn(after.split("#")[0] ?? ""));
  }

  function open(text: string) {
    pasted.value = openIfLinkText(text) ? "" : text;
    if (pasted.value !== text) return;
    void task.run(async () => {
      const found = await takeIn(services, text, leaving.signal);
      const [first, second] = found.links;
      if (first && !second && !found.problem) go(first.link);
      else setSeveral(found);
      // It stays while there are links to choose from, so that Back can lead to the next.
      const isUsedUp = !second || found.taken.length === found.links.length;
      if (isUsedUp && !found.problem) pasted.value = "";
    });
  }

  const refuse = () =>
    Promise.reject(new Error("This browser would not paste it. Paste it into the box."));
  const paste = () => navigator.clipboard.readText().then(open, () => task.run(refuse));

  useEffect(() => {
    if (router.sharedText.value) open(router.sharedText.value);
    router.sharedText.value = "";
    return () => leaving.abort();
  }, []);

  return (
    <>
      <Form onSubmit={() => open(pasted.value)}>
        <label class="field">
          <span class="hint">Paste any link, or the messages around it</span>
          <textarea
            data-testid="open-link"
            rows={2}
            enterkeyhint="go"
            autocapitalize="none"
            spellcheck={false}
            aria-invalid={Boolean(task.error)}
            value={pasted.value}
            onInput={(event) => {
              pasted.value = event.currentTarget.value;
              setSeveral(undefined);
            }}
            onKeyDown={(event) => {
              if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
              event.preventDefault();
              open(pasted.value);
            }}
          />
        </label>
        <TaskState task={task} />
        {pasted.value || !navigator.clipboard?.readText ? (
          <Button kind="primary" disabled={task.busy}>
            {task.busy ? "Opening…" : "Open"}
          </Button>
        ) : (
          <Button kind="primary" icon="open" onClick={paste}>
            Paste and open
          </Button>
        )}
      </Form>
      <FileOpener into={pasted} hint="A long link comes as a file" />
      {several && (
        <>
          <Problem text={several.problem} />
          <p role="status">
            {several.taken.length > 0 &&
              `Your challenges below have taken in ${counted(several.taken.length, "link")}. `}
            {others.length > 0 && "Which would you like to open?"}
          </p>
          <div class="stack tight pasted-links">
            {others.map(({ link, line }) => (
              <Button key={link} onClick={() => go(link)}>
                <bdi>{line}</bdi>
              </Button>
            ))}
          </div>
        </>
      )}
    </>
  );
}
