// Starts and opens hosted games of any kind, and decides which thread does what, so that no game holds up another.
import { availableParallelism, constants } from 'node:os';
import { editionOf } from '../../editions/edition';
import { hasBuiltInList } from '../../editions/named';
import { editionText } from '../../messages/formats';
import { RUNNER } from '../../messages/news';
import type { HostedKind, HostedTerms } from '../../session/hosting';
import type { ComputerTurn, Hosting } from '../../session/kind';
import { mirrored, type GameThread, type Mirror } from '../../session/mirror';
import { KINDS } from '../../session/saves';
import { snapshotOf, type Choice, type Snapshot } from '../../session/snapshot';
import { suits, type ListLabel } from '../../session/word-lists';
import { ScrabbleError } from '../../support/errors';
import type { NewRoom } from '../routes/requests';
import { storedList } from '../store/word-lists';
import { Workers } from './workers';

const MOST_EXPERT_THREADS = 4;
const MOST_GAME_THREADS = 6;
const THINKING_MS = 1000;

export const hostingOf = (kind: HostedKind): Hosting<unknown> => KINDS[kind].hosting as Hosting<unknown>;

type KindAndTerms = HostedTerms & { readonly kind: HostedKind };

export class HostedGames {
  /** One core is left for the requests. */
  readonly #experts = new Workers(
    Math.min(MOST_EXPERT_THREADS, Math.max(1, availableParallelism() - 1)),
    constants.priority.PRIORITY_LOW,
  );
  /** The other levels take milliseconds, and must not wait behind an expert's second. */
  readonly #quickLevels = new Workers(1);
  /** For games that live outside the main thread, the most recently used last. */
  readonly #gameThreads = Array.from({ length: MOST_GAME_THREADS }, () => new Workers(1));
  readonly #threadByName = new Map<string, Workers>();

  constructor(
    readonly folder: string,
    /** The server's word list, which new games in its language use unless they ask for the built-in one. */
    readonly offered?: ListLabel,
  ) {}

  /** What a request asks for, checked and in full. A game is started on it, so that nobody is invited to one that cannot be. */
  async prepare(asked: NewRoom, players: readonly string[]): Promise<{ terms: HostedTerms; game: Snapshot }> {
    const hosting = hostingOf(asked.kind);
    const { secretRules, ...shown } = hosting.terms(asked);
    const edition = shown.edition && editionOf(shown.edition);
    const isOffered = edition && this.offered && !asked.builtInList && suits(this.offered, edition);
    const terms: HostedTerms = isOffered ? { ...shown, dictionary: this.offered } : shown;
    const rules = { ...terms.rules, ...secretRules };
    const hasList = !edition || isOffered || hasBuiltInList(edition.language);
    if (!hasList && !hosting.needsNoList?.(rules))
      throw new ScrabbleError('BAD_INPUT', RUNNER.noList({ edition: editionText(edition) }));
    return { terms, game: await this.start({ ...terms, rules, kind: asked.kind }, players, Boolean(hasList)) };
  }

  async start(room: KindAndTerms, players: readonly string[], hasList = true): Promise<Snapshot> {
    const [kind, game] = [KINDS[room.kind], { edition: room.edition, rules: room.rules, players }];
    if (kind.hosting?.thread) return this.#mirrored(room, await this.#threadFor(room).run('create', room.kind, game));
    return snapshotOf(kind, kind.create(game, hasList ? storedList(this.folder, room.dictionary) : null));
  }

  async open(room: KindAndTerms, save: string): Promise<Snapshot> {
    const kind = KINDS[room.kind];
    if (kind.hosting?.thread) return this.#mirrored(room, await this.#threadFor(room).run('open', save));
    return snapshotOf(kind, kind.open(save, storedList(this.folder, room.dictionary)));
  }

  think({ kind, dictionary }: KindAndTerms, snapshot: Snapshot, turn: ComputerTurn): Promise<Choice<unknown>> {
    if (hostingOf(kind).thread) return snapshot.think(turn);
    const workers = turn.level === 'expert' ? this.#experts : this.#quickLevels;
    // The other cores are for the other games.
    return workers.run(
      'thinkAbout',
      snapshot.save(),
      { ...turn, timeMs: THINKING_MS, threads: 1 },
      this.folder,
      dictionary,
    );
  }

  #mirrored(room: KindAndTerms, mirror: Mirror): Snapshot {
    const thread: GameThread = {
      after: (...args) => this.#threadFor(room).run('after', ...args),
      undone: (...args) => this.#threadFor(room).run('undone', ...args),
      think: (...args) => this.#threadFor(room).run('think', ...args),
    };
    return mirrored(mirror, thread, hostingOf(room.kind).thread?.viewAfter);
  }

  /** Games that need other data get another thread. With none free, they share the one that was used longest ago. */
  #threadFor(room: KindAndTerms): Workers {
    const [byName, threads] = [this.#threadByName, this.#gameThreads];
    for (const [name, { hasThreads }] of byName) if (!hasThreads) byName.delete(name);
    const name = `${room.kind} ${hostingOf(room.kind).thread?.nameFor(room)}`;
    const workers = byName.get(name) ?? threads.find(({ hasThreads }) => !hasThreads) ?? threads[0];
    byName.set(name, workers);
    threads.push(...threads.splice(threads.indexOf(workers), 1));
    return workers;
  }
}
