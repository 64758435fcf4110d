// Hands files to the player: as downloads, or through the share sheet where those are unreliable.

import { signal } from "@preact/signals";
import { isApple, isInstalled } from "./device";
import { canSend, send } from "./share-sheet";

/** Saves the files that took so long to make that the share sheet needs another tap. */
export const awaitingTap = signal<(() => void) | undefined>(undefined);

export function saveFile(name: string, content: string | Blob): void {
  saveFiles([fileOf(name, content)]);
}

/**
 * The files go together, since one tap opens the share sheet only once. `onSaved` is not called if
 * that is closed with nothing sent.
 */
export function saveFiles(files: File[], onSaved?: () => void): void {
  function downloadAll() {
    files.forEach(download);
    onSaved?.();
  }
  const share = () => void send({ files }).then((wasSent) => wasSent && onSaved?.(), downloadAll);
  if (!(isApple() && isInstalled() && canSend({ files }))) downloadAll();
  else if (navigator.userActivation.isActive) share();
  else awaitingTap.value = share;
}

/** Text is CSV, Markdown or JSON. A CSV gets a BOM, without which Excel garbles other scripts. */
export function fileOf(name: string, content: string | Blob): File {
  if (content instanceof Blob) return new File([content], name, { type: content.type });
  if (name.endsWith(".csv")) return new File(["\ufeff", content], name, { type: "text/csv" });
  return new File([content], name, {
    type: name.endsWith(".md") ? "text/markdown" : "application/json",
  });
}

function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
