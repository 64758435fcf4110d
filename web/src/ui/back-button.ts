// Makes Back close an open sheet. While any is open, one extra history entry stands for them.

const closers: (() => void)[] = [];
let isLeaving = false;

export const isOnSheetEntry = () => history.state?.sheet === true;

/** Gives what to call once the sheet has closed, by whatever means. */
export function closeOnBack(close: () => void): () => void {
  closers.push(close);
  queueMicrotask(matchHistory);
  return () => {
    if (closers.includes(close)) closers.splice(closers.indexOf(close), 1);
    queueMicrotask(matchHistory);
  };
}

export function watchBackButton(): void {
  addEventListener("popstate", () => {
    if (!isLeaving) closers.pop()?.();
    isLeaving = false;
    // This waits a moment, since a new address closes every sheet.
    setTimeout(matchHistory);
  });
  // A link out of a sheet takes the sheet's entry, or Forward would stop there and come back.
  addEventListener("click", (event) => {
    const link = (event.target as Element).closest<HTMLAnchorElement>('dialog a[href^="#"]');
    if (!link || !isOnSheetEntry() || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    location.replace(link.href);
  });
  matchHistory(); // A reload leaves the entry behind.
}

function matchHistory(): void {
  const isSheetOpen = closers.length > 0;
  if (isLeaving || isOnSheetEntry() === isSheetOpen) return;
  if (isSheetOpen) history.pushState({ sheet: true }, "");
  else {
    isLeaving = true;
    history.back();
  }
}
