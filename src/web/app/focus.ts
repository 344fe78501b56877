// Where the keyboard's focus goes. A browser drops it when the control that had it is removed or disabled.

const BOARD_CURSOR = '.square[tabindex="0"]';
/** Lost focus goes to the first of these that is on the page. A screen marks its own choice with `data-focus`. */
const FALLBACKS = ['[data-focus]', BOARD_CURSOR, 'main'];

const focusOn = (element: HTMLElement | null | undefined): void => element?.focus({ preventScroll: true });

/** Focuses the board's cursor, so that Enter plays the tiles that are laid. */
export function focusBoard(): void {
  focusOn(document.querySelector<HTMLElement>(BOARD_CURSOR));
}

export function keepFocus(): void {
  let last: Element | null = null;
  addEventListener('focusin', ({ target }) => (last = target as Element));
  const rescue = (): void => {
    const isLost =
      last !== null &&
      (!last.isConnected ||
        !last.matches(':is(a, button, input, select, textarea, summary, [tabindex]):not(:disabled)'));
    if (isLost && [document.body, last].includes(document.activeElement))
      focusOn(FALLBACKS.map((selector) => document.querySelector<HTMLElement>(selector)).find(Boolean));
  };
  new MutationObserver(rescue).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ['disabled'],
  });
}
