// The scores of a game at a real board. One person enters everyone's turns, so any action may come at any time.
import { rowsOf, type Grid } from '../../board/cells';
import type { Move } from '../../board/move';
import type { EditionSpec } from '../../editions/spec';
import type { TurnEvent } from '../../game/events';
import { logOf } from '../../game/log';
import { isMove } from '../../game/rules/public-state';
import { summaryOf, type ListSummary } from '../../game/saved-parts';
import { readScores } from '../../game/scorekeeper/saved-scores';
import {
  Scorekeeper,
  type ChallengeOptions,
  type EntryOptions,
  type LegalEntry,
} from '../../game/scorekeeper/scorekeeper';
import { challengeableSheet, isMoveEntry, sheetsUpTo } from '../../game/scorekeeper/sheet';
import { correctionToUndo } from '../../game/scorekeeper/undo';
import { NEWS } from '../../messages/news';
import { eventText } from '../../records/describe';
import { copyAfter, unwrap } from '../../support/boundary';
import { orRefusal, type Refusal } from '../../support/errors';
import type { Kind } from '../kind';
import { correctionNews, lastEntryNews } from '../scores-news';
import { settingsOf } from '../seats';

/** The event that a move replaces, or is inserted before. */
export interface Mending {
  readonly kind: 'correct' | 'insert';
  readonly event: number;
}

/** A move for the next turn, unless it `mends` an earlier one. */
export interface MoveToEnter extends EntryOptions {
  readonly move: Move | string;
  readonly mends?: Mending | null;
}

export type ScoresAction =
  | MoveToEnter
  | { readonly challenge: ChallengeOptions }
  | { readonly penalty: number; readonly player: number; readonly overdraw: boolean }
  | { readonly leftovers: readonly string[]; readonly insist: boolean }
  | { readonly remove: number | 'finish' }
  | { readonly removeChallenge: number }
  | { readonly reassign: number; readonly player: number; readonly onward: boolean };

export interface ScoresView extends Pick<Scorekeeper, 'players' | 'turn' | 'events' | 'result'> {
  readonly edition: string | EditionSpec;
  readonly grid: Grid;
  /** One for each event: null unless it is a play, an exchange or a pass that was entered. */
  readonly entered: readonly ({ readonly gridBefore: Grid; readonly challenger?: number } | null)[];
  readonly bagSize: number;
  readonly unseen: Record<string, number>;
  readonly list: ListSummary | null;
  readonly canChallenge: boolean;
}

function enterMove(keeper: Scorekeeper, { move, mends, ...options }: MoveToEnter): TurnEvent {
  return mends ? keeper[mends.kind](mends.event, move, options) : keeper.play(move, options);
}

/** Scores a move without entering it. */
export function checkMoveToEnter(keeper: Scorekeeper, move: MoveToEnter): LegalEntry | Refusal {
  return orRefusal(() => ({ ok: true, turn: enterMove(keeper[copyAfter](), move) }));
}

/** Why these leftovers are refused, if the table could insist on them; otherwise empty. */
export function doubtAbout(keeper: Scorekeeper, leftovers: readonly string[]): string {
  const [plain, insisted] = [false, true].map((insist) =>
    orRefusal(() => keeper[copyAfter]().finish(leftovers, { insist })),
  );
  return 'ok' in plain && !('ok' in insisted) ? plain.message : '';
}

export function wasCorrected(before: Scorekeeper, after: Scorekeeper): boolean {
  return Scorekeeper[unwrap](after).corrections.length > Scorekeeper[unwrap](before).corrections.length;
}

export const scoresKind: Kind<Scorekeeper, ScoresAction, ScoresView> = {
  name: 'scores',

  outline(text) {
    const { edition, rules, players, turn, events, result } = Scorekeeper.fromJSON(text, { dictionary: null });
    const save = readScores(text);
    return {
      players: players.map(({ name }) => name),
      edition: edition.choice,
      rules,
      settings: settingsOf(save),
      list: save.dictionary,
      scores: players.map(({ score }) => score),
      turn,
      moveCount: events.filter(isMove).length,
      isOver: result !== null,
    };
  },
  create: ({ players, edition, rules }, dictionary) => new Scorekeeper({ players, edition, rules, dictionary }),
  open: (save, dictionary) => Scorekeeper.fromJSON(save, { dictionary }),
  save: (keeper) => keeper.toJSON(),
  copyAfter: (keeper) => keeper[copyAfter](),

  status(keeper) {
    const { setup, sheet, corrections } = Scorekeeper[unwrap](keeper);
    return {
      names: setup.names,
      computers: setup.names.map(() => null),
      toAct: keeper.result ? [] : [keeper.turn],
      isOver: keeper.result !== null,
      moveCount: keeper.events.filter(isMove).length,
      scores: sheet.publicState.scores,
      result: keeper.result,
      allowedMs: Infinity,
      undoable: sheet.entry || corrections.length > 0 ? [keeper.turn] : [],
    };
  },
  view(keeper, _, names) {
    const { edition, turn, events, result } = keeper;
    const { setup, sheet } = Scorekeeper[unwrap](keeper);
    return {
      edition: edition.choice,
      grid: keeper.board.grid,
      players: keeper.players.map(({ score }, seat) => ({ name: names[seat], score })),
      turn,
      events,
      result,
      entered: sheetsUpTo(sheet).flatMap(({ entry, events, previous }, at, sheets) => {
        const next = sheets.at(at + 1)?.entry;
        const challenger = next?.kind === 'challenge' ? next.player : undefined;
        const gridBefore = rowsOf(edition, previous.publicState.cells);
        return events.map((_, place) => (place === 0 && isMoveEntry(entry) ? { gridBefore, challenger } : null));
      }),
      bagSize: logOf(keeper).bagSize,
      unseen: keeper.unseen(),
      list: setup.words && summaryOf(setup.words),
      canChallenge: challengeableSheet(sheet) !== null,
    };
  },
  news: (keeper, names, before = keeper) => [
    wasCorrected(before, keeper) ? correctionNews(before.events, keeper.events, names) : lastEntryNews(keeper, names),
  ],

  isAnyTime: () => true,
  act(keeper, _, action) {
    if ('move' in action) enterMove(keeper, action);
    else if ('challenge' in action) keeper.challenge(action.challenge);
    else if ('penalty' in action) keeper.penalize(action.player, action.penalty, action);
    else if ('leftovers' in action) keeper.finish(action.leftovers, action);
    else if ('removeChallenge' in action) keeper.removeChallenge(action.removeChallenge);
    else if ('reassign' in action) keeper.reassign(action.reassign, action.player, action);
    else if (action.remove === 'finish') keeper.removeFinish();
    else keeper.remove(action.remove);
  },
  undo(keeper, names) {
    const scores = Scorekeeper[unwrap](keeper);
    const { entry, events } = scores.sheet;
    keeper.undo();
    if (correctionToUndo(scores)) return NEWS.tookBackChange;
    if (entry?.kind === 'challenge') return NEWS.tookBackRuling;
    if (entry?.kind === 'finish') return NEWS.tookBackFinish;
    return NEWS.tookBackMove({ name: names[events[0].player], move: eventText(events[0]) });
  },
};
