import { useServices } from "../services/use-services";
import { mergeNamesakes, namesakesIn } from "../storage/stores/namesakes";
import { Button } from "../ui/controls";
import { named } from "./first-few";

/** Offers to merge characters who share a name, as an import from another device can leave. */
export function Namesakes() {
  const { storage, notices } = useServices();
  const names = namesakesIn(storage.characters)
    .map(([{ name }]) => name)
    .sort();
  if (names.length === 0) return null;
  function merge() {
    notices.offerUndo("Merged.", mergeNamesakes(storage.characters));
  }
  return (
    <div class="prompt heading">
      <p>You have more than one {named(names)}. Merging keeps every skill, at its latest level.</p>
      <Button onClick={merge}>Merge them</Button>
    </div>
  );
}
