// The device's own share sheet, which sends to other apps.

export const canSend = (data: ShareData = { text: "A roll" }) =>
  "share" in navigator && (navigator.canShare?.(data) ?? !data.files);

/** Whether each thing that is in the sheet just now will have been sent. */
const inTheSheet = new Map<string, Promise<boolean>>();

/**
 * Gives whether it was sent. Closing the share sheet is no failure. Nor is a double tap, whose
 * second half would be refused: it gets the answer to the first.
 */
export function send(data: ShareData): Promise<boolean> {
  const what = JSON.stringify([data.text, data.files?.map(({ name }) => name)]);
  const wasSent = inTheSheet.get(what) ?? share(data).finally(() => inTheSheet.delete(what));
  inTheSheet.set(what, wasSent);
  return wasSent;
}

const share = (data: ShareData) =>
  navigator.share(data).then(
    () => true,
    (error) => (error.name === "AbortError" ? false : Promise.reject(error)),
  );
