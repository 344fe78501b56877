/** A second click, or a held Enter, would repeat the action, or hit whatever replaced the button. `data-repeats` opts out. */
export function ignoreDoubleClicks(): void {
  const ignoreSecond = (click: MouseEvent): void => {
    const target = click.target as Element;
    if (click.detail < 2 || !target.closest('button, a') || target.closest('[data-repeats]')) return;
    click.preventDefault();
    click.stopPropagation();
  };
  const ignoreHeld = (press: KeyboardEvent): void => {
    if (!press.repeat || press.key !== 'Enter' || (press.target as Element).closest('[data-repeats], textarea')) return;
    press.preventDefault();
    press.stopPropagation();
  };
  addEventListener('click', ignoreSecond, { capture: true });
  addEventListener('keydown', ignoreHeld, { capture: true });
}
