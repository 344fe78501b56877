/** The second click would act again, or on whatever has come in the first one's place. `data-repeats` allows it. */
export function ignoreDoubleClicks(): void {
  const ignoreSecond = (click: MouseEvent): void => {
    const target = click.target as Element;
    if (click.detail < 2 || !target.closest('button, a') || target.closest('[data-repeats]')) return;
    click.preventDefault();
    click.stopPropagation();
  };
  addEventListener('click', ignoreSecond, { capture: true });
}
