let byKeyboard = false;

addEventListener('keydown', () => (byKeyboard = true), { capture: true });
addEventListener('pointerdown', () => (byKeyboard = false), { capture: true });

/**
 * Moves the focus to what the game now waits for, unless the player uses a pointer or is busy
 * with a dialog or the menu.
 */
export function offerFocus(element: HTMLElement | null): void {
  const focused = document.activeElement;
  const busy = focused?.closest('dialog, header');
  if (byKeyboard && !busy) element?.focus({ preventScroll: true });
}
