// What a kind of game must say about itself. With that, the terminal, the page and the server can all run it.
import type { EditionSpec } from '../editions/spec';
import type { ListSummary } from '../game/saved-parts';
import type { Text } from '../messages/message';
import type { Dictionary } from '../words/dictionary';
import type { GameSettings } from './seats';

export type KindName = 'game' | 'scores' | 'chain' | 'duplicate';

/** What the players agree on. A chain's rules are its options, such as `range` and `turnSeconds`. */
export interface Terms {
  readonly edition?: string | EditionSpec;
  readonly rules: object;
}

export interface NewGame extends Terms {
  readonly players: readonly string[];
  readonly settings?: GameSettings;
  readonly seed?: number;
}

/** What a save tells before any word list is at hand. */
export interface Outline extends NewGame {
  readonly list: ListSummary | null;
  readonly scores: readonly number[];
  /** The seat to move, unless it is over. */
  readonly turn: number;
  readonly moveCount: number;
  readonly isOver: boolean;
}

export interface Status {
  readonly names: readonly string[];
  /** Each seat's level, or null for a person. */
  readonly computers: readonly (string | null)[];
  /** The seats that the game waits for, which may be several at once. */
  readonly toAct: readonly number[];
  readonly isOver: boolean;
  readonly scores: readonly number[];
  readonly result: { readonly winners: readonly number[]; readonly reason: string } | null;
  readonly isPaused?: boolean;
  /** In a game that people join and leave, the seats that are playing. */
  readonly playing?: readonly number[];
  readonly moveCount: number;
  /** How long until a time limit ends the turn or the game; Infinity if none will. */
  readonly allowedMs: number;
  /** The seat of each action that could be taken back, oldest first. */
  readonly undoable: readonly number[];
}

/** A seat, null for a spectator, or a screen that everyone shares and that hides the secrets itself. */
export type Viewer = number | null | 'shared';

export interface ComputerTurn {
  readonly seat: number;
  readonly level: string;
  /** The time to think, unless the game sets its own. */
  readonly timeMs?: number;
  /** For a kind whose games have no seed. */
  readonly seed?: number;
  /** How many threads it may think on. The default is one for each core. */
  readonly threads?: number;
}

export interface Hosting<View> {
  readonly mostSeats: number;
  readonly levels: readonly string[];
  /** What a request asks for, checked and in full. Everyone sees `rules`, and only `create` is given `secretRules`. */
  terms(asked: { readonly edition?: unknown; readonly rules?: unknown }): Terms & { readonly secretRules?: object };
  /** Whether a game with these rules can do without a word list. */
  needsNoList?(rules: object): boolean;
  /** The save of a finished game, without what must stay secret even then. */
  publicSave?(save: string): string;
  /** For a kind that is too slow for the thread that answers requests. */
  readonly thread?: {
    /** Games that need the same data have the same name, and share a thread. */
    nameFor(terms: Terms): string;
    /** A view as it will be a little later, if nobody acts. */
    viewAfter(view: View, elapsedMs: number): View;
  };
}

/** `Live` is the game in memory. Only `act` and `undo` change it, and they are always given a fresh copy. */
export interface Kind<Live = unknown, Action = unknown, View = unknown> {
  readonly name: KindName;
  readonly hosting?: Hosting<View>;
  /** Checks a save. */
  outline(save: string): Outline;
  /** Fetches the data that a browser needs for it, besides the word list. */
  load?(terms: Terms): Promise<unknown>;
  /** Fetches what only its computers need. */
  loadComputer?(live: Live): Promise<unknown>;
  create(game: NewGame, dictionary?: Dictionary | null): Live;
  open(save: string, dictionary?: Dictionary | null): Live;
  save(live: Live): object;
  /** A copy with its clocks moved on by `elapsedMs`, and then stopped. `waitedMs` is more time, on no player's clock. */
  copyAfter(live: Live, elapsedMs: number, waitedMs?: number): Live;
  status(live: Live): Status;
  view(live: Live, viewer: Viewer, names: readonly string[]): View;
  /** What has just happened, oldest first. `before` is missing where the game was only opened. */
  news(live: Live, names: readonly string[], before?: Live): Text[];
  /** Whether an action is allowed out of turn, as resigning is. */
  isAnyTime(action: Action): boolean;
  act(live: Live, seat: number, action: Action): void;
  /** Takes back one action, and says what it was. */
  undo?(live: Live, names: readonly string[]): Text;
  /** What a computer would do. */
  choose?(live: Live, turn: ComputerTurn): Action | Promise<Action>;
}
