// A game of any kind as it stood at one moment. It never changes, so a move that cannot be stored is simply dropped.
// `elapsedMs` is always the time since that moment.
import type { Text } from '../messages/message';
import { RUNNER } from '../messages/news';
import { ScrabbleError } from '../support/errors';
import type { ComputerTurn, Kind, Status, Viewer } from './kind';
import { toldApart } from './seats';

export interface SeatAction<Action> {
  readonly seat: number;
  readonly action: Action;
  /** How long a computer waited to act, besides its thinking. */
  readonly waitedMs?: number;
}

export interface Choice<Action> {
  readonly action: Action;
  /** The time that the computer thought for, without any that it waited. */
  readonly ms: number;
}

export interface Snapshot<Action = unknown, View = unknown> {
  readonly status: Status;
  readonly news: readonly Text[];
  save(): string;
  /** A copy of the game itself, unless it lives in another thread. */
  copy?(): unknown;
  view(viewer: Viewer, elapsedMs?: number): View;
  /** With no action, only the time passes. It rejects an illegal action. */
  after(elapsedMs: number, act?: SeatAction<Action>): Promise<Snapshot<Action, View>>;
  /** Without the last thing that a person did, and the computers' replies to it. */
  undone(): Promise<Snapshot<Action, View>>;
  think(turn: ComputerTurn): Promise<Choice<Action>>;
}

/** How many actions an undo would take back; 0 if no person has acted. */
export function undoDepth({ undoable, computers }: Status): number {
  return undoable.toReversed().findIndex((seat) => !computers[seat]) + 1;
}

/** `shownNames` gives the names that news and views use. */
export function snapshotOf<Live, Action, View>(
  kind: Kind<Live, Action, View>,
  first: Live,
  shownNames: (names: readonly string[]) => readonly string[] = toldApart,
): Snapshot<Action, View> {
  let last = { given: [] as readonly string[], shown: [] as readonly string[] };
  /** People can join a game, but most changes leave its names as they were. */
  function namesFor(given: readonly string[]): readonly string[] {
    if (given.length !== last.given.length || given.some((name, seat) => name !== last.given[seat]))
      last = { given, shown: shownNames(given) };
    return last.shown;
  }

  function of(live: Live, newsWith: (names: readonly string[]) => readonly Text[]): Snapshot<Action, View> {
    const own = kind.status(live);
    const names = namesFor(own.names);
    const status = { ...own, names };
    return {
      status,
      news: newsWith(names),
      save: () => JSON.stringify(kind.save(live)),
      copy: () => kind.copyAfter(live, 0),
      // A loss on time shows every rack, so no view may run ahead to it before it is stored.
      view: (viewer, elapsedMs = 0) =>
        kind.view(kind.copyAfter(live, Math.min(elapsedMs, status.allowedMs)), viewer, names),
      async after(elapsedMs, act) {
        if (act && !status.isOver && !status.toAct.includes(act.seat) && !kind.isAnyTime(act.action))
          throw new ScrabbleError('BAD_INPUT', RUNNER.notYourTurn);
        const next = kind.copyAfter(live, elapsedMs, act?.waitedMs);
        // A limit on the whole game may have passed during the wait.
        if (act && !(act.waitedMs && kind.status(next).isOver)) kind.act(next, act.seat, act.action);
        return of(next, (shown) => kind.news(next, shown, live));
      },
      async undone() {
        const next = kind.copyAfter(live, 0);
        const news = Array.from({ length: undoDepth(status) }, () => kind.undo?.(next, names)).at(-1);
        if (!news) throw new ScrabbleError('BAD_INPUT', RUNNER.nothingToUndo);
        return of(next, () => [news]);
      },
      async think(turn) {
        if (!kind.choose) throw new Error(`No computer plays a ${kind.name}.`);
        await kind.loadComputer?.(live);
        const start = performance.now();
        const action = await kind.choose(kind.copyAfter(live, 0), turn);
        return { action, ms: Math.round(performance.now() - start) };
      },
    };
  }

  return of(kind.copyAfter(first, 0), (names) => kind.news(first, names));
}
