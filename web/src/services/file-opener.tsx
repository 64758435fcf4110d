// Puts a file's text into a paste box, below whatever is there already. A shared file is
// opened instead, whether it is picked, dropped or pasted.

import type { Signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { textIn } from "../platform/text-file";
import { Button, Problem } from "../ui/controls";
import { useTask } from "../ui/use-work";
import { openIfLinkFile, openIfLinkText } from "./link-files";

type Props = {
  into: Signal<string>;
  /** Says which files are meant. */
  hint: string;
  /** One that was picked elsewhere, to open at once. */
  file?: File;
  /** Puts the file's text in place of all that was there. */
  onReplace?(text: string): void;
};

export function FileOpener(props: Props) {
  const { into, hint, file, onReplace = (text) => (into.value = text) } = props;
  const task = useTask(into.value);
  const [added, setAdded] = useState<{ text: string; whole: string }>();

  async function add(files: File[]) {
    for (const file of files) if (await openIfLinkFile(file)) return;
    const text = (await Promise.all(files.map(textIn))).join("\n\n");
    const before = into.value;
    if (before.endsWith(text)) return;
    into.value = before.trim() ? `${before}\n\n${text}` : text;
    if (before.trim()) setAdded({ text, whole: into.value });
  }
  const open = (files: File[]) => task.run(() => add(files));

  function openPicked(input: HTMLInputElement) {
    void open([...(input.files ?? [])]);
    input.value = ""; // The same file, once mended, can then be chosen again.
  }

  useEffect(() => void (file && open([file])), [file]);
  useEffect(() => void (openIfLinkText(into.value) && onReplace("")), [into.value]);
  const isDragging = useDroppedFiles(open, into);
  return (
    <>
      <div class="row">
        <label class={`button file ${isDragging ? "primary" : ""}`}>
          {isDragging ? "Drop it anywhere" : "Open a file"}
          {/* It has no `accept`, since a phone greys out the types that it does not know. */}
          <input type="file" onChange={(event) => openPicked(event.currentTarget)} />
        </label>
        <span class="hint grow">{task.busy ? "Reading…" : hint}</span>
      </div>
      <Problem text={task.error?.message} />
      {!task.error && added?.whole === into.value && (
        <div class="row">
          <p class="hint grow" role="status">
            It went below the text that was here.
          </p>
          <Button kind="quiet" onClick={() => onReplace(added.text)}>
            Keep only the file
          </Button>
        </div>
      )}
    </>
  );
}

/** The whole window takes the drop, since a browser leaves the page for a file that misses. */
function useDroppedFiles(onDrop: (files: File[]) => void, box: Signal<string>): boolean {
  const [isDragging, setDragging] = useState(false);
  useEffect(() => {
    function follow(event: DragEvent) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDragging(event.type === "dragover");
      if (event.type === "drop") onDrop([...event.dataTransfer.files]);
    }
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, follow, { signal: listening.signal, capture: true });
    return () => listening.abort();
  }, [box]);
  return isDragging;
}
