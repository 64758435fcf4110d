// Short messages over the page, each with at most one action.

import { signal } from "@preact/signals";

type Notice = { text: string; action?: { label: string; run(): void } };

const SHOWN_MS = 4000;
const SHOWN_WITH_ACTION_MS = 15_000;

export class Notices {
  readonly shown = signal<Notice[]>([]);

  notify(text: string, action?: Notice["action"]): void {
    const notice = { text, action };
    this.clearMessages();
    this.shown.value = [...this.shown.peek(), notice];
    setTimeout(() => this.dismiss(notice), action ? SHOWN_WITH_ACTION_MS : SHOWN_MS);
  }

  offerUndo(text: string, undo: () => void): void {
    this.notify(text, { label: "Undo", run: undo });
  }

  act(notice: Notice): void {
    notice.action?.run();
    this.dismiss(notice);
  }

  dismiss(notice: Notice): void {
    this.shown.value = this.shown.peek().filter((other) => other !== notice);
  }

  clear(): void {
    this.shown.value = [];
  }

  /** An action stays on offer for its whole time. */
  clearMessages(): void {
    this.shown.value = this.shown.peek().filter((notice) => notice.action);
  }
}
