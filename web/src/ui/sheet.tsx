import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { closeOnBack } from "./back-button";
import { Button, type ButtonProps, IconButton } from "./controls";
import "./sheet.css";

type Props = { title: string; onClose(): void; children: ComponentChildren };

/** Set while a sheet closes, so that one which takes its place gives the focus back there too. */
let lastOpener: HTMLElement | null = null;

/** A modal drawer, open for as long as it is rendered. */
export function Sheet({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => closeOnBack(() => dialog.current?.close()), []);
  useLayoutEffect(() => {
    const opener = lastOpener ?? (document.activeElement as HTMLElement | null);
    dialog.current?.showModal();
    return () => {
      lastOpener = opener;
      setTimeout(() => {
        lastOpener = null;
        // On a busy device this comes late, when someone may already be typing elsewhere.
        if (document.activeElement === document.body) opener?.focus({ preventScroll: true });
      });
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape closes it too
    <dialog
      ref={dialog}
      class="sheet"
      aria-labelledby={id}
      onClose={onClose}
      onClick={(event) => event.target === dialog.current && onClose()}
    >
      <div class="stack">
        <div class="heading">
          <h2 id={id}>{title}</h2>
          <IconButton icon="close" label="Close" onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}

type SheetButtonProps = ButtonProps & { title: string; sheet: ComponentChildren };

/** A button that opens a sheet. What the sheet holds is drawn only while it is open. */
export function SheetButton({ title, sheet, ...button }: SheetButtonProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button {...button} onClick={() => setOpen(true)} />
      {isOpen && (
        <Sheet title={title} onClose={() => setOpen(false)}>
          {sheet}
        </Sheet>
      )}
    </>
  );
}
