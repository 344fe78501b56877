// The scorekeeper, as the worker offers it to the page. Each call takes the saved scores.
import { logOf } from '../../game/log';
import { rowsOf, type Grid } from '../../board/cells';
import type { Move, Play } from '../../board/move';
import { editionOf } from '../../editions/edition';
import { hasBuiltInList } from '../../editions/named';
import type { EditionSpec } from '../../editions/spec';
import { bagSizeOf, wordsOf } from '../../game/live';
import { lastPlayIn, type GameResult, type TurnEvent } from '../../game/events';
import { resolveRules, type ChallengeRule, type RulesName } from '../../game/rules/rules';
import { summaryOf } from '../../game/saved-parts';
import { readScores } from '../../game/scorekeeper/saved-scores';
import { Scorekeeper, type ChallengeOptions, type EntryOptions } from '../../game/scorekeeper/scorekeeper';
import { challengeableSheet, isMoveEntry, sheetsUpTo } from '../../game/scorekeeper/sheet';
import { describeResult } from '../../records/describe';
import {
  describeCorrection,
  describeLastEntry,
  describeUndoable,
  firstOutOfOrder,
} from '../../records/describe-scores';
import { formatGCG } from '../../records/format-gcg';
import { toldApart } from '../../session/seats';
import { unwrap } from '../../support/boundary';
import { orRefusal, type Refusal } from '../../support/errors';
import { dictionaryFor, listIn, type ListId } from './lists';

/** A play, an exchange or a pass that was entered. */
export interface EnteredTurn {
  gridBefore: Grid;
  /** Who challenged it, if anyone did. */
  challenger?: number;
}

export interface ScoresView {
  /** The saved scores' text. */
  save: string;
  edition: string | EditionSpec;
  grid: Grid;
  lastPlay?: Play;
  players: { name: string; score: number }[];
  turn: number;
  events: readonly TurnEvent[];
  /** One for each event; null for those that are no such turn. */
  entered: (EnteredTurn | null)[];
  result: GameResult | null;
  verdict: string;
  news: string;
  bagSize: number;
  unseen: Record<string, number>;
  /** Null if there is none. */
  list: ListId | null;
  canChallenge: boolean;
  canUndo: boolean;
}

/** The event that a move replaces, or is inserted before. */
export interface Mending {
  kind: 'correct' | 'insert';
  event: number;
}

/** A move for the next turn, unless it `mends` an earlier one. */
export interface MoveToEnter extends EntryOptions {
  move: Move | string;
  mends: Mending | null;
}

export type ScoresAction =
  | MoveToEnter
  | 'undo'
  | { challenge: ChallengeOptions }
  | { penalty: number; player: number; overdraw: boolean }
  | { leftovers: string[]; insist: boolean }
  | { remove: number }
  | { removeChallenge: number }
  | { reassign: number; player: number; onward: boolean };

export async function openKeeper(save: string): Promise<Scorekeeper> {
  const { edition } = Scorekeeper.fromJSON(save, { dictionary: null });
  const { dictionary: summary } = readScores(save);
  return Scorekeeper.fromJSON(save, { dictionary: summary && (await dictionaryFor(edition, listIn(summary))) });
}

function viewOf(keeper: Scorekeeper): ScoresView {
  const { edition, players, turn, events, result } = keeper;
  const { sheet } = Scorekeeper[unwrap](keeper);
  const names = toldApart(players.map(({ name }) => name));
  const words = wordsOf(keeper);
  return {
    save: JSON.stringify(keeper),
    edition: edition.choice,
    grid: keeper.board.grid,
    lastPlay: lastPlayIn(keeper.events),
    players: players.map((player, seat) => ({ ...player, name: names[seat] })),
    turn,
    events,
    entered: sheetsUpTo(sheet).flatMap(({ entry, events, previous }, at, sheets) => {
      const next = sheets.at(at + 1)?.entry;
      const challenger = next?.kind === 'challenge' ? next.player : undefined;
      return events.map((_, place) =>
        place === 0 && isMoveEntry(entry)
          ? { gridBefore: rowsOf(edition, previous.publicState.cells), challenger }
          : null,
      );
    }),
    result,
    verdict: describeResult(logOf(keeper), names),
    news: describeLastEntry(keeper, names),
    bagSize: bagSizeOf(keeper),
    unseen: keeper.unseen(),
    list: words && listIn(summaryOf(words)),
    canChallenge: challengeableSheet(sheet) !== null,
    canUndo: describeUndoable(keeper, names) !== '',
  };
}

export async function newScores(
  players: string[],
  choice: string | EditionSpec,
  list: ListId,
  name: RulesName,
  challenge: ChallengeRule,
): Promise<ScoresView> {
  const edition = editionOf(choice);
  const dictionary = list === '' && !hasBuiltInList(edition.language) ? null : await dictionaryFor(edition, list);
  return viewOf(
    new Scorekeeper({
      edition,
      dictionary,
      players,
      rules: { goingOut: resolveRules(edition, name).goingOut, challenge },
    }),
  );
}

export async function openScores(save: string): Promise<ScoresView> {
  return viewOf(await openKeeper(save));
}

function enterMove(keeper: Scorekeeper, { move, mends, ...options }: MoveToEnter): TurnEvent {
  return mends ? keeper[mends.kind](mends.event, move, options) : keeper.play(move, options);
}

export async function checkEntry(save: string, entry: MoveToEnter): Promise<{ ok: true; turn: TurnEvent } | Refusal> {
  const keeper = await openKeeper(save);
  return orRefusal(() => ({ ok: true, turn: enterMove(keeper, entry) }));
}

/** Why these leftovers are refused, if the table could insist on them; otherwise empty. */
export async function doubtLeftovers(save: string, leftovers: string[]): Promise<string> {
  const keeper = await openKeeper(save);
  const tried = orRefusal(() => ({ ok: true as const, result: keeper.finish(leftovers) }));
  return !tried.ok && orRefusal(() => ({ ok: keeper.finish(leftovers, { insist: true }) })).ok ? tried.message : '';
}

function act(keeper: Scorekeeper, action: Exclude<ScoresAction, 'undo'>): void {
  if ('move' in action) enterMove(keeper, action);
  else if ('challenge' in action) keeper.challenge(action.challenge);
  else if ('penalty' in action) keeper.penalize(action.player, action.penalty, action);
  else if ('leftovers' in action) keeper.finish(action.leftovers, action);
  else if ('remove' in action) keeper.remove(action.remove);
  else if ('removeChallenge' in action) keeper.removeChallenge(action.removeChallenge);
  else keeper.reassign(action.reassign, action.player, action);
}

export async function enter(save: string, action: ScoresAction): Promise<ScoresView> {
  const keeper = await openKeeper(save);
  const { events } = keeper;
  const names = toldApart(keeper.players.map(({ name }) => name));
  if (action === 'undo') {
    const what = describeUndoable(keeper, names);
    keeper.undo();
    return { ...viewOf(keeper), news: `Took back ${what}.` };
  }
  const { corrections } = Scorekeeper[unwrap](keeper);
  act(keeper, action);
  const view = viewOf(keeper);
  const isCorrection = Scorekeeper[unwrap](keeper).corrections !== corrections;
  if (!isCorrection) return view;
  const warning = firstOutOfOrder(view.events, names) ? ' A turn is out of order: see below.' : '';
  return { ...view, news: `Saved. ${describeCorrection(events, view.events, names)}${warning}` };
}

export async function exportScores(save: string): Promise<string> {
  return formatGCG(await openKeeper(save));
}
