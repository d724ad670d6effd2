let byKeyboard = false;

addEventListener('pointerdown', () => (byKeyboard = false), { capture: true });
addEventListener(
  'keydown',
  (event) => {
    byKeyboard = true;
    // The focus follows the game, so an Enter held down would make move after move.
    if (event.repeat && event.key === 'Enter' && document.activeElement?.closest('.board')) {
      event.preventDefault();
      event.stopPropagation();
    }
  },
  { capture: true },
);

/** Whether a key is meant for the board, wherever the focus is. */
export function forBoard(event: KeyboardEvent): boolean {
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  return !modified && !document.querySelector('dialog[open]');
}

/** Moves the focus to what the game now waits for, for a player who uses the keyboard. */
export function offerFocus(element: HTMLElement | null): void {
  if (byKeyboard && !document.activeElement?.closest('dialog, header')) {
    element?.focus({ preventScroll: true });
  }
}
