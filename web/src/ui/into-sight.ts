/** Scrolls just far enough to show what a tap has changed, once that has been drawn. */
export function bringIntoSight(find: () => Element | null): void {
  const behavior = matchMedia("(prefers-reduced-motion)").matches ? "auto" : "smooth";
  requestAnimationFrame(() => find()?.scrollIntoView({ block: "nearest", behavior }));
}
