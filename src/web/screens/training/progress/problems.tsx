import type { JSX } from 'preact';

/** What was skipped, and why. A long list scrolls, so it takes the focus. */
export function Problems({ problems }: { problems: readonly string[] }): JSX.Element | null {
  if (problems.length === 0) return null;
  return (
    <div class="banner skipped" role="alert" tabIndex={0}>
      {problems.map((problem, at) => (
        <p key={at}>{problem}</p>
      ))}
    </div>
  );
}
