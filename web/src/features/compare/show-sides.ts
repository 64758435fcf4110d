/**
 * For a button that swaps the card of sides for the other one. The button goes away with the change,
 * so the screen and the focus move to the new card.
 */
export function thenShowSides(change: () => void): void {
  change();
  requestAnimationFrame(() => {
    const card = document.querySelector(".card.apart, .card.advantage");
    card?.scrollIntoView({ block: "nearest" });
    card?.querySelector("input")?.focus({ preventScroll: true });
  });
}
