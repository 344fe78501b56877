import { CHAIN } from '../messages/chain-rules';
import { SAVED } from '../messages/saved-file';
import { badArgument, requireInteger, requireOptions, requireString, requireUnfinished } from '../support/arguments';
import { copyAfter, unwrap, wrap } from '../support/boundary';
import { inContext, orRefusal, quote, ScrabbleError, type Refusal } from '../support/errors';
import { inspect, shownAs } from '../support/inspect';
import { lexiconFor } from './lexicon';
import { Links } from './links';
import { inWords } from './near-miss';
import {
  caughtUp,
  credited,
  deadlines,
  ended,
  handedOn,
  withoutPlayer,
  type ChainResult,
  type ChainWord,
  type Progress,
} from './progress';
import { refusalOffering, requireAllowable, requireLegal } from './refusals';
import { readChain, resumeProgress, writeChain, type SavedChain } from './saved-chain';
import { readSettings, scoreWord, type ChainSettings, type WordChainOptions } from './settings';

/** One player of a {@link WordChain}. It is a copy: changing it does not change the chain. */
export interface ChainPlayer {
  name: string;
  score: number;
  /** Whether the player has run out of time or resigned. */
  out: boolean;
}

/** What {@link WordChain.check} says of a legal word. */
export interface LegalWord extends ChainWord {
  readonly ok: true;
}

const LONGEST_WORD = 200;

/** What the constructor takes under `wrap`, in place of options. */
interface ReadyMade {
  readonly settings: ChainSettings;
  readonly links: Links;
  readonly words: ChainWord[];
  readonly progress: Progress;
}

function begun(options: WordChainOptions): ReadyMade {
  const settings = readSettings(options);
  const links = new Links(lexiconFor(options.range === undefined ? [] : options.range), settings.deadEnds);
  const [start, out] = [settings.now(), settings.names.map(() => false)];
  const progress = { scores: out.map(() => 0), out, turn: 0, turnStart: start, sessionStart: start, result: null };
  return { settings, links, words: [], progress };
}

function linksAfter({ lexicon, allowsDeadEnds }: Links, words: readonly ChainWord[]): Links {
  const first = new Links(lexicon, allowsDeadEnds);
  return words.reduce((links, { word }) => links.after(lexicon.spelling.keyOf(word)).committed(), first);
}

/**
 * A game in which each word starts with the last letter of the one before, and none repeats. Its clocks start at
 * once. It sets no timer: whatever you read from it is up to date with the clock.
 */
export class WordChain {
  readonly #settings: ChainSettings;
  #links: Links;
  readonly #words: ChainWord[];
  #progress: Progress;

  /** @internal */
  static [unwrap](value: unknown): { links: Links; settings: ChainSettings } {
    if (typeof value !== 'object' || value === null || !(#links in value))
      throw badArgument('The chain', 'a WordChain', value);
    return { links: value.#links, settings: value.#settings };
  }

  /**
   * Starts a session.
   *
   * @throws `BAD_INPUT` for a bad option or ranges with no words, `BAD_FILE` if a range's own code fails, or
   * `TOO_LARGE` for a name of over 100 characters or a range of over 500,000 entries.
   */
  constructor(options: WordChainOptions = {}) {
    const { settings, links, words, progress } =
      (requireOptions(options) as { [wrap]?: ReadyMade })[wrap] ?? begun(options);
    [this.#settings, this.#links, this.#words, this.#progress] = [settings, links, words, progress];
  }

  /**
   * Opens what {@link WordChain.toJSON} returned, or its JSON text. The clocks stood still while it was saved.
   * A range or a scoring function of your own is not saved, and must be given again.
   *
   * @throws `BAD_FILE` for a damaged or newer save, `TOO_LARGE` above 4 MB, or `BAD_INPUT` if an option is missing.
   */
  static fromJSON(json: unknown, options: Pick<WordChainOptions, 'range' | 'scoring' | 'now'> = {}): WordChain {
    const { range, scoring, now } = requireOptions(options);
    const save = readChain(json);
    const plugIn = save.ranges.find(({ builtIn }) => !builtIn);
    if (plugIn && range === undefined)
      throw new ScrabbleError('BAD_INPUT', SAVED.needsRange({ name: quote(plugIn.name) }));
    if (save.scoring === 'custom' && typeof scoring !== 'function')
      throw new ScrabbleError('BAD_INPUT', SAVED.needsScoring);
    const { turnSeconds, sessionMinutes, deadEnds } = save;
    const saved = { players: save.players.map(({ name }) => name), turnSeconds, sessionMinutes, deadEnds };
    const savedRanges = save.ranges.map(({ name }) => name);
    inContext('BAD_FILE', SAVED.impossible, () => [readSettings(saved), range ?? lexiconFor(savedRanges)]);

    const { settings, links } = begun({
      ...saved,
      range: range ?? savedRanges,
      scoring: save.scoring === 'custom' ? scoring : save.scoring,
      now,
    });
    const words = save.words.map((word) => Object.freeze(word));
    const data = { settings, links: linksAfter(links, words), words, progress: resumeProgress(save, settings.now()) };
    return new WordChain({ [wrap]: data } as WordChainOptions);
  }

  /** The players, in the order of play. */
  get players(): ChainPlayer[] {
    const { scores, out } = this.#current();
    return this.#settings.names.map((name, seat) => ({ name, score: scores[seat], out: out[seat] }));
  }

  /** The index in `players` of whoever is to reply. */
  get turn(): number {
    return this.#current().turn;
  }

  /** The chain so far. */
  get words(): ChainWord[] {
    return [...this.#words];
  }

  /** How the session ended, or `null` while it goes on. */
  get result(): ChainResult | null {
    return this.#current().result;
  }

  /** The letter, in upper case, that the next word must start with; `null` at the opening or under another link. */
  get nextLetter(): string | null {
    const { last, lexicon } = this.#links;
    return last !== undefined && lexicon.linksByLetter ? lexicon.spelling.lastLetter(last).toUpperCase() : null;
  }

  /** Judges and scores a word for the player whose turn it is, without playing it. */
  check(word: string): LegalWord | Refusal {
    return orRefusal(() => ({ ok: true, ...this.#judge(word, this.#running()) }));
  }

  /**
   * Adds a word for the player whose turn it is. A refused word costs nothing but time.
   *
   * @throws `GAME_OVER`, or the first that applies of `BAD_INPUT`, `NOT_A_WORD`, `WRONG_LINK`, `REPEATED`,
   * `OUT_OF_RANGE` and `DEAD_END`; or `BAD_FILE` if a range's own code fails.
   */
  play(word: string): ChainWord {
    const before = this.#running();
    return this.#add(this.#judge(word, before), before);
  }

  /** Whether the ranges lack a word that is otherwise legal now, so that {@link WordChain.allow} would make a difference. */
  canAllow(word: string): boolean {
    const verdict = orRefusal(() => this.#judgeAsAllowed(word, this.#running()));
    return 'allowed' in verdict;
  }

  /**
   * Plays a word or a rhyme that the ranges lack, because the other players agree that it counts. It is marked
   * `allowed`. All the other rules hold: the letter link, no repeats, and filters such as three letters. It must have a
   * reply, so that nobody loses by agreeing. After a rhyme, the next word may rhyme with it or with the one before.
   *
   * @throws As {@link WordChain.play} does.
   */
  allow(word: string): ChainWord {
    const before = this.#running();
    return this.#add(this.#judgeAsAllowed(word, before), before);
  }

  /**
   * A player drops out: by default the one whose turn it is. The last one left wins.
   *
   * @throws `BAD_INPUT` unless `player` is the index in `players` of someone who is still in, or `GAME_OVER`.
   */
  resign(options: { player?: number } = {}): void {
    const progress = this.#running();
    const { player = progress.turn } = requireOptions(options);
    if (progress.out[requireInteger(player, 'The player', 0, progress.out.length - 1)])
      throw new ScrabbleError('BAD_INPUT', CHAIN.outAlready({ name: quote(this.#settings.names[player]) }));
    this.#progress = withoutPlayer(progress, player, 'resigned', this.#settings.now());
  }

  /**
   * Ends the session early, and the highest score wins.
   *
   * @throws `GAME_OVER`.
   */
  finish(): void {
    this.#progress = ended(this.#running(), 'session-over');
  }

  /** The seconds left to reply, by whichever limit comes first: `Infinity` with no limits, and 0 after the end. */
  timeLeft(): number {
    return Math.min(this.#secondsUntil('turn'), this.#secondsUntil('session'));
  }

  /** The seconds left in the session: `Infinity` with no limit, and 0 after the end. */
  sessionTimeLeft(): number {
    return this.#secondsUntil('session');
  }

  /**
   * What the ranges say of a word, such as a city's country. For ordinary words, see {@link define}.
   *
   * @throws `BAD_INPUT` for anything but a string, or `BAD_FILE` if a range's own code fails.
   */
  describe(word: string): string | undefined {
    const { lexicon } = this.#links;
    return lexicon.describe(lexicon.spelling.keyOf(this.#wordIn(word)));
  }

  /** The whole session as plain data, for {@link WordChain.fromJSON}. */
  toJSON(): SavedChain {
    const time = this.#settings.now();
    return writeChain(this.#settings, this.#links.lexicon, this.#words, this.#current(time), time);
  }

  /** @internal */
  [copyAfter](elapsedMs: number, waitedMs = 0): WordChain {
    const time = this.#settings.now() + elapsedMs + waitedMs;
    // A wait counts against the session, but not against the turn.
    const progress = { ...this.#progress, turnStart: this.#progress.turnStart + waitedMs };
    // Copies share their set of played words, so one that another has since added to needs its own.
    const links = this.#links.isCurrent ? this.#links : linksAfter(this.#links, this.#words);
    const settings = { ...this.#settings, now: () => time };
    const data = { settings, links, words: [...this.#words], progress };
    return new WordChain({ [wrap]: data } as WordChainOptions);
  }

  /** @internal */
  [inspect](): object {
    const { players, turn, nextLetter, result } = this;
    return shownAs('WordChain', { players, turn, words: this.words.map(({ word }) => word), nextLetter, result });
  }

  #current(time = this.#settings.now()): Progress {
    return (this.#progress = caughtUp(this.#progress, this.#settings, time));
  }

  #running(): Progress {
    const progress = this.#current();
    requireUnfinished(progress);
    return progress;
  }

  #secondsUntil(limit: 'turn' | 'session'): number {
    const time = this.#settings.now();
    const progress = this.#current(time);
    return progress.result ? 0 : (deadlines(progress, this.#settings)[limit] - time) / 1000;
  }

  #wordIn(typed: string): string {
    return requireString(typed, 'A word').length > LONGEST_WORD ? typed : this.#links.lexicon.wordIn(typed);
  }

  #keyOf(word: string): string {
    const { spelling } = this.#links.lexicon;
    const key = word.length > LONGEST_WORD ? '' : spelling.keyOf(word);
    if (spelling.firstLetter(key) !== '') return key;
    const advice = CHAIN.noLetter({ word: quote(word) });
    if (key !== '') throw refusalOffering(inWords(this.#links, key), 'BAD_INPUT', advice);
    throw new ScrabbleError('BAD_INPUT', CHAIN.badWord({ most: LONGEST_WORD, value: quote(word) }));
  }

  #scored(word: string, key: string, player: number): ChainWord {
    return { word, player, score: scoreWord(this.#links.lexicon.spelling, key, this.#settings.scoring) };
  }

  #judge(typed: string, { turn }: Progress): ChainWord {
    const word = this.#wordIn(typed);
    const key = this.#keyOf(word);
    requireLegal(this.#links, key, word);
    return this.#scored(word, key, turn);
  }

  #judgeAsAllowed(typed: string, { turn }: Progress): ChainWord {
    const word = this.#wordIn(typed);
    const key = this.#keyOf(word);
    const isLacking = requireAllowable(this.#links, key, word);
    return { ...this.#scored(word, key, turn), ...(isLacking && { allowed: true }) };
  }

  #add(played: ChainWord, before: Progress): ChainWord {
    const links = this.#links.after(this.#keyOf(played.word));
    const progress = { ...before, scores: credited(before.scores, played) };
    // The next turn starts only after the search for a reply, so that nobody pays for it.
    this.#progress = links.hasLegalReply()
      ? handedOn(progress, this.#settings.now())
      : ended(progress, 'no-reply', [played.player]);
    this.#links = links.committed();
    this.#words.push(Object.freeze(played));
    return played;
  }
}
