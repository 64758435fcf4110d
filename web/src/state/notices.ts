// Short messages over the page, each with at most one action.

import { signal } from "@preact/signals";

type Notice = { text: string; action?: { label: string; run(): void } };

const SHOWN_MS = 4000;
const SHOWN_WITH_ACTION_MS = 15_000;

export const notices = signal<Notice[]>([]);

export function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}

/** An action stays on offer for its whole time. */
export function clearMessages(): void {
  notices.value = notices.value.filter((notice) => notice.action);
}

export function notify(text: string, action?: Notice["action"]): void {
  const notice = { text, action };
  clearMessages();
  notices.value = [...notices.value, notice];
  setTimeout(dismiss, action ? SHOWN_WITH_ACTION_MS : SHOWN_MS, notice);
}
