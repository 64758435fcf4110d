// Keeps a roll that was opened from a link, unless History has it already.

import { useState } from "preact/hooks";
import type { HistoryRow } from "../../python/api";
import { KeepButton } from "../../results/roll-details";
import { useLoaded, useServices } from "../../services/use-services";
import { when } from "../../ui/words";

/** It gives the view's `title` too, since a roll that was made here was shared by nobody. */
export function useKeeping(record?: HistoryRow, mark?: string) {
  const { device } = useServices();
  const rolls = useLoaded("rolls");
  const [justKept, setJustKept] = useState<HistoryRow>();
  const found = record && rolls.find(record.link, mark);
  // With no mark, the same dice may have fallen twice.
  const isKept = Boolean(found && (mark || justKept === record));
  function keep() {
    if (record) rolls.keepShared(record, mark);
    setJustKept(record);
    void device.askToPersist();
  }
  return {
    title: isKept && !found?.shared ? "Your roll" : "Shared roll",
    button: <KeepButton isKept={isKept} onKeep={keep} offer={found && "Keep as another roll"} />,
    warning: found && !isKept && (
      <p class="prompt">
        Your history already has a roll just like this, {found.shared ? "kept" : "made here"} on{" "}
        {when(found.time)}.
      </p>
    ),
  };
}
