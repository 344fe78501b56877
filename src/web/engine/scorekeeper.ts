// The scorekeeper, as the worker offers it to the page. Each call takes the saved scores.
import { rowsOf, type Grid } from '../../board/cells';
import type { Move, Play } from '../../board/move';
import { editionOf } from '../../editions/edition';
import { hasBuiltInList } from '../../editions/named';
import type { EditionSpec } from '../../editions/spec';
import { bagSizeOf, wordsOf } from '../../game/live';
import { lastPlayIn, type GameResult, type TurnEvent } from '../../game/turn';
import { resolveRules, type ChallengeRule, type RulesName } from '../../game/rules';
import { summaryOf } from '../../game/saved-parts';
import { readScores } from '../../game/scorekeeper/saved-scores';
import { Scorekeeper } from '../../game/scorekeeper';
import { lastPlayOn, sheetsUpTo } from '../../game/scorekeeper/sheet';
import { describeCorrection, describeLastEntry, describeResult } from '../../records/describe';
import { formatGCG } from '../../records/format-gcg';
import { toldApart } from '../../session/seats';
import { unwrap } from '../../support/boundary';
import { orRefusal, type Refusal } from '../../support/errors';
import { dictionaryFor, listIn, type ListId } from './lists';

export interface ScoresView {
  /** The saved scores' text. */
  save: string;
  edition: string | EditionSpec;
  grid: Grid;
  lastPlay?: Play;
  players: { name: string; score: number }[];
  turn: number;
  events: readonly TurnEvent[];
  /** For each event that can be corrected, the board before it. */
  gridsBefore: (Grid | null)[];
  result: GameResult | null;
  verdict: string;
  news: string;
  bagSize: number;
  unseen: Record<string, number>;
  /** Null if there is none. */
  list: ListId | null;
  canChallenge: boolean;
}

/** A move for the next turn, or in place of the event that it `corrects`. */
export interface MoveToEnter {
  move: Move | string;
  rack: string;
  corrects: number | null;
}

export type ScoresAction = MoveToEnter | 'undo' | { upheld: boolean | undefined } | { leftovers: string[] };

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
    gridsBefore: sheetsUpTo(sheet).flatMap(({ entry, events, previous }) =>
      events.map(() =>
        entry.kind === 'challenge' || entry.kind === 'finish' ? null : rowsOf(edition, previous.course.cells),
      ),
    ),
    result,
    verdict: describeResult(keeper, names),
    news: describeLastEntry(keeper, names),
    bagSize: bagSizeOf(keeper),
    unseen: keeper.unseen(),
    list: words && listIn(summaryOf(words)),
    canChallenge: lastPlayOn(sheet) !== null,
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

function enterMove(keeper: Scorekeeper, { move, rack, corrects }: MoveToEnter): TurnEvent {
  return corrects === null ? keeper.play(move, { rack }) : keeper.correct(corrects, move, { rack });
}

export async function checkEntry(save: string, entry: MoveToEnter): Promise<{ ok: true; turn: TurnEvent } | Refusal> {
  const keeper = await openKeeper(save);
  return orRefusal(() => ({ ok: true, turn: enterMove(keeper, entry) }));
}

export async function enter(save: string, action: ScoresAction): Promise<ScoresView> {
  const keeper = await openKeeper(save);
  const { events } = keeper;
  if (action === 'undo') keeper.undo();
  else if ('upheld' in action) keeper.challenge(action);
  else if ('leftovers' in action) keeper.finish(action.leftovers);
  else enterMove(keeper, action);
  const view = viewOf(keeper);
  return typeof action === 'object' && 'corrects' in action && action.corrects !== null
    ? { ...view, news: `Saved. ${describeCorrection(events, view.events, action.corrects)}` }
    : view;
}

export async function exportScores(save: string): Promise<string> {
  return formatGCG(await openKeeper(save));
}
