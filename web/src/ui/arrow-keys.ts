/** Arrow keys move the focus among a chart's buttons, which are laid out `columns` wide. */
export function moveFocus(event: KeyboardEvent, columns: number): HTMLElement | undefined {
  const moves: Record<string, number> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -columns,
    ArrowDown: columns,
  };
  const move = moves[event.key];
  if (!move) return;
  event.preventDefault();
  const button = event.currentTarget as HTMLButtonElement;
  const buttons = [...(button.closest("[data-roving]")?.querySelectorAll("button") ?? [])];
  const next = buttons[buttons.indexOf(button) + move];
  next?.focus();
  return next;
}
