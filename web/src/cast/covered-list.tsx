import { Button } from "../ui/controls";

/** Stands in for a list of characters while the Table's foes are covered. */
export function CoveredList({ onUncover }: { onUncover(): void }) {
  return (
    <>
      <p class="empty">The foes' figures are covered, and this list would give them away.</p>
      <Button icon="cover" onClick={onUncover}>
        Uncover the foes' figures
      </Button>
    </>
  );
}
