/**
 * Scrolls to keep an element where it is on the screen while what is above it grows, until the person next does
 * something. Some of that arrives late, as a word's meaning does, and not every browser anchors its scrolling.
 */
export function holdInPlace(element: Element): void {
  const topOf = (): number => element.getBoundingClientRect().top;
  const top = topOf();
  const done = new AbortController();
  const observer = new ResizeObserver(() => (element.isConnected ? scrollBy(0, topOf() - top) : done.abort()));
  observer.observe(element.closest('.table') ?? document.body);
  done.signal.addEventListener('abort', () => observer.disconnect());
  for (const type of ['pointerdown', 'keydown', 'wheel'])
    addEventListener(type, () => done.abort(), { capture: true, passive: true, signal: done.signal });
}
