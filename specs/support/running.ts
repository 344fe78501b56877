// A runner whose changes, saves and errors a spec can look at.
import type { Game } from '../../scrabble';
import type { Kind } from '../../src/session/kind';
import { gameKind } from '../../src/session/kinds/game';
import { Runner, type RunnerOptions } from '../../src/session/runner';
import { snapshotOf } from '../../src/session/snapshot';

export function running<Live, Action, View>(
  kind: Kind<Live, Action, View>,
  live: Live,
  options: Partial<RunnerOptions<Action>> = {},
) {
  const [saves, errors]: [string[], unknown[]] = [[], []];
  let wake = () => {};
  const runner = new Runner(snapshotOf(kind, live), {
    storage: { write: (save) => saves.push(save) },
    onChange: () => wake(),
    onError: (error) => (errors.push(error), wake()),
    ...options,
  });
  const until = async (isDone: () => unknown) => {
    while (!isDone()) await new Promise<void>((resolve) => (wake = resolve));
  };
  return { runner, saves, errors, until, live: () => runner.snapshot.copy!() as Live };
}

/** The game once the computers that are to move have done so. */
export async function afterComputers(game: Game, options?: Parameters<typeof running>[2]) {
  const { runner, until, live } = running(gameKind, game, options as never);
  await until(() => !runner.waitsForComputer);
  runner.close();
  return live();
}
