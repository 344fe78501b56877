// Where the keyboard's focus goes. A browser drops it when the control that had it is removed or disabled.

const BOARD_CURSOR = '.square[tabindex="0"]';
/** The first of these that the screen has. `data-focus` marks what a screen would like. */
const REFUGES = ['[data-focus]', BOARD_CURSOR, 'main'];

const focusOn = (element: HTMLElement | null | undefined): void => element?.focus({ preventScroll: true });

/** Enter then plays what has been laid. */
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
      focusOn(REFUGES.map((selector) => document.querySelector<HTMLElement>(selector)).find(Boolean));
  };
  new MutationObserver(rescue).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ['disabled'],
  });
}
