// A game that lives in a worker thread, and runs as if it were in this one. The worker keeps each snapshot by its save,
// and opens that save only if it has lost the snapshot.
import type { ComputerTurn, Viewer } from './kind';
import type { Choice, SeatAction, Snapshot } from './snapshot';

/** A snapshot as plain data. */
export interface Mirror<View = unknown> extends Pick<Snapshot, 'status' | 'news'> {
  readonly save: string;
  readonly view: View;
}

export interface GameThread {
  after(save: string, elapsedMs: number, act?: SeatAction<unknown>): Promise<Mirror>;
  undone(save: string): Promise<Mirror>;
  think(save: string, turn: ComputerTurn): Promise<Choice<unknown>>;
}

/** The caller's side. Everyone gets the one view, which only `viewAfter` can move on in time. */
export function mirrored<Action, View>(
  mirror: Mirror,
  thread: GameThread,
  viewAfter: (view: View, elapsedMs: number) => View = (view) => view,
): Snapshot<Action, View> {
  const { save, status, news, view } = mirror;
  return {
    status,
    news,
    save: () => save,
    view: (_, elapsedMs = 0) => viewAfter(view as View, elapsedMs),
    after: async (elapsedMs, act) => mirrored(await thread.after(save, elapsedMs, act), thread, viewAfter),
    undone: async () => mirrored(await thread.undone(save), thread, viewAfter),
    think: (turn) => thread.think(save, turn) as Promise<Choice<Action>>,
  };
}

const MOST_KEPT = 500;

/** The worker's side. */
export class KeptGames implements GameThread {
  readonly #kept = new Map<string, Snapshot>();

  constructor(
    readonly open: (save: string) => Promise<Snapshot>,
    readonly viewer: Viewer,
  ) {}

  keep(snapshot: Snapshot): Mirror {
    const { status, news } = snapshot;
    const save = snapshot.save();
    this.#kept.set(save, snapshot);
    const [oldest] = this.#kept.keys();
    if (this.#kept.size > MOST_KEPT) this.#kept.delete(oldest);
    return { save, status, news, view: snapshot.view(this.viewer) };
  }

  async get(save: string): Promise<Snapshot> {
    return this.#kept.get(save) ?? this.open(save);
  }

  after(save: string, elapsedMs: number, act?: SeatAction<unknown>): Promise<Mirror> {
    return this.#replace(save, (snapshot) => snapshot.after(elapsedMs, act));
  }

  undone(save: string): Promise<Mirror> {
    return this.#replace(save, (snapshot) => snapshot.undone());
  }

  async think(save: string, turn: ComputerTurn): Promise<Choice<unknown>> {
    return (await this.get(save)).think(turn);
  }

  async #replace(save: string, change: (snapshot: Snapshot) => Promise<Snapshot>): Promise<Mirror> {
    const next = await change(await this.get(save));
    this.#kept.delete(save);
    return this.keep(next);
  }
}
