// A finished game or a record, turn by turn with its review.
import { stallsAfter } from '../../analysis/equity/stalling';
import { momentsOf } from '../../analysis/review/moments';
import { biggestMisses, review, type Review, type ReviewedTurn } from '../../analysis/review/review';
import { chancesAfter, finalChances } from '../../analysis/review/swings';
import { rowsOf, type Grid } from '../../board/cells';
import { hasBuiltInList } from '../../editions/named';
import { load } from '../../editions/packs';
import type { EditionSpec } from '../../editions/spec';
import type { LiveGame } from '../../game/live';
import { logOf } from '../../game/log';
import { isMove } from '../../game/rules/public-state';
import { say } from '../../messages/message';
import { RESULTS } from '../../messages/moves';
import { REVIEW } from '../../messages/review';
import { describeResult } from '../../records/describe';
import { formatGCG } from '../../records/format-gcg';
import type { GameRecord, RecordWarning } from '../../records/game-record';
import { isOver, replayOf, type ReplayedLog } from '../../records/log';
import { withNotes } from '../../records/notes';
import { parseGCG, type ParseGCGOptions } from '../../records/parse-gcg';
import type { AnyEvent } from '../../records/steps';
import { settingsOf, toldApart } from '../../session/seats';
import { ScrabbleError } from '../../support/errors';
import { describeWinners } from '../../support/standings';
import type { Dictionary } from '../../words/dictionary';
import { shownName } from '../app/language/bot-names';
import { textsOn, type Note } from '../client/local/notes';
import { copyOf } from './games';
import { dictionaryFor, type ListId } from './lists';

export interface StudyStep {
  event: AnyEvent;
  /** Counted from 1, over plays, exchanges and passes. Anything else has that of the turn before. */
  turn: number;
  before: Grid;
  after: Grid;
  scores: readonly number[];
  /** Each player's chance of winning afterwards. Empty where the moves are not judged. */
  chances: readonly number[];
  wasChallengedOff: boolean;
  /** Whether it is a pass that only accepts the last play, which GCG has no line for. */
  isAcceptance: boolean;
  verdict?: ReviewedTurn;
  /** Near the limit of scoreless turns, where a loss of equity stands for the result and not for points. */
  isGameAtStake: boolean;
}

export interface Study {
  edition: string | EditionSpec;
  /** The list that the moves were judged by, or null if there is none. */
  list: ListId | null;
  /** The word list that a record names. */
  lexicon?: string;
  names: string[];
  outcome: string;
  steps: StudyStep[];
  /** Each player's costliest turns. */
  misses: ReviewedTurn[][];
  warnings: readonly RecordWarning[];
}

export interface StudyRequest {
  /** A saved game's text, or a record's bytes. */
  source: string | Uint8Array;
  options: ParseGCGOptions;
  /** The list for a record, or for scores that were kept with none. A game uses its own. */
  list: ListId;
}

async function open({ source, options }: Omit<StudyRequest, 'list'>): Promise<LiveGame | GameRecord> {
  if (typeof source !== 'string') return parseGCG(source, options);
  const game = await copyOf<LiveGame>(source);
  if (logOf(game).isDealt && !game.result && settingsOf(game).racks !== 'open')
    throw new ScrabbleError('BAD_INPUT', REVIEW.waitsForEnd);
  return game;
}

/** The page needs this to choose a list. */
export async function editionToStudy(request: Omit<StudyRequest, 'list'>): Promise<string | EditionSpec> {
  return (await open(request)).board.edition.choice;
}

/** The game as GCG, with a person's notes on it. */
export async function annotate(request: Omit<StudyRequest, 'list'>, notes: readonly Note[]): Promise<string> {
  const game = await open(request);
  const texts = Array.from(textsOn(replayOf(game).steps, notes), ([event, text]) => ({ event, text }));
  return formatGCG(withNotes(game, texts));
}

export async function openForStudy(
  request: StudyRequest,
): Promise<{ game: LiveGame | GameRecord; log: ReplayedLog; list: ListId | null; dictionary?: Dictionary }> {
  const game = await open(request);
  const log = replayOf(game);
  const { edition, words: own } = log;
  const list = own ? (own.builtIn ? '' : own.fingerprint()) : request.list;
  if (list === '' && !hasBuiltInList(edition.language)) return { game, log, list: null };
  const [dictionary] = await Promise.all([dictionaryFor(edition, list), load(['vocabulary', 'leaves'], { edition })]);
  return { game, log, list, dictionary };
}

export async function study(request: StudyRequest): Promise<Study> {
  const { game, log, list, dictionary } = await openForStudy(request);
  const { edition, steps, events, publicState, finished } = log;
  const names = toldApart(log.names.map(shownName));
  const reviewed: Review = dictionary ? review(game, { dictionary }) : { turns: [] };
  const verdicts = new Map(reviewed.turns.map((turn) => [turn.event, turn]));
  const moments = dictionary ? [...momentsOf(log, { dictionary })] : [];
  const swings = new Map(chancesAfter(moments).map((chances, at) => [moments[at].index, chances]));
  const nearStall = new Set(moments.flatMap(({ view, index }) => (stallsAfter(view, 2) ? index : [])));
  const resigned = events.find(({ type }) => type === 'resign')?.player;
  const final = isOver(log) ? finalChances(publicState.scores, resigned) : null;
  const lastTurn = reviewed.turns.at(-1)?.event ?? 0;
  const winners = final?.flatMap((chance, seat) => (chance > 0 ? seat : []));
  let [turn, chances]: [number, readonly number[]] = [0, []];
  return {
    edition: edition.choice,
    list,
    lexicon: reviewed.lexicon,
    names,
    outcome:
      describeResult(log, names) ||
      say(winners ? [finished ? RESULTS.finished : '', describeWinners(winners, names)] : REVIEW.unfinished),
    steps: steps.map(({ event, before, after, isAcceptance }, index) => {
      if (isMove(event)) turn++;
      const verdict = verdicts.get(index);
      const isDecided = index > lastTurn || (index === lastTurn && steps[index + 1]?.event.type === 'settle');
      chances = (dictionary && isDecided && final) || (swings.get(index) ?? chances);
      return {
        event,
        turn,
        before: rowsOf(edition, before.cells),
        after: rowsOf(edition, after.cells),
        scores: after.scores,
        chances,
        wasChallengedOff: steps[index + 1]?.event.type === 'withdrawal' && event.type === 'play',
        isAcceptance,
        verdict,
        isGameAtStake: nearStall.has(index) && !(verdict && 'word' in verdict.played && 'word' in verdict.best),
      };
    }),
    misses: names.map((_, seat) => biggestMisses(reviewed, seat)),
    warnings: log.record?.warnings ?? [],
  };
}
