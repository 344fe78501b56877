import { useLayoutEffect } from 'preact/hooks';

const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };
/** These have their own use for the arrow keys. */
const USES_ARROWS = 'input:not([type="checkbox"]), textarea, select, dialog, .board';

/** Calls `onStep` with -1 for the left arrow and 1 for the right, wherever else the focus is. */
export function useArrowKeys(onStep: (by: number) => unknown): void {
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const { key, altKey, ctrlKey, metaKey, shiftKey, target } = event;
      if (!(key in STEPS) || altKey || ctrlKey || metaKey || shiftKey) return;
      if (target instanceof Element && target.closest(USES_ARROWS)) return;
      event.preventDefault();
      onStep(STEPS[key]);
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });
}
