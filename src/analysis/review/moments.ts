// Each turn of a game or a record, as its player saw it.
import { tilesOn } from '../../board/cells';
import type { Move } from '../../board/move';
import { byNumber, type Tile } from '../../editions/alphabet';
import type { Edition } from '../../editions/edition';
import { isMove } from '../../game/rules/public-state';
import { isLive, wordsOf, type LiveGame } from '../../game/live';
import { hasStalled, resolveRules, type Rules } from '../../game/rules/rules';
import { moveOf, type TurnAction } from '../../game/events';
import type { GameRecord } from '../../records/game-record';
import { isGoingOut, replayOf, type Replay, type ReplayStep } from '../../records/steps';
import { requireOptions } from '../../support/arguments';
import { subtractTiles, type Rack } from '../../tiles/rack';
import { wordsFor, type DictionaryOptions } from '../../words/dictionary-option';
import { evaluatorFor, type Evaluator } from '../equity/equity';
import type { MoveMade } from './verdict';
import { startingAt, viewAt, type MoverView } from '../view';

export interface Moment {
  readonly step: ReplayStep;
  /** The step's index in the game's events. */
  readonly index: number;
  /** As far as it is known, in the order in which it was written. */
  readonly rack: Rack;
  readonly isRackKnown: boolean;
  readonly view: MoverView;
  /** One for the whole game. */
  readonly evaluator: Evaluator;
  readonly made: MoveMade;
}

/** For a record that does not give its rules. A game that was played out shows whether its set had blanks. */
function rulesOfRecord({ edition, steps }: Replay): Rules {
  const ending = steps.find(({ event }) => event.type === 'settle' && isGoingOut(event));
  const leftovers = ending && 'tiles' in ending.event ? edition.alphabet.require(ending.event.tiles, 'The tiles') : [];
  const tiles = ending ? [...tilesOn(ending.after.cells), ...leftovers] : [];
  const hasNoBlanks = tiles.sort(byNumber).join() === edition.allTiles(0).join();
  return resolveRules(edition, hasNoBlanks ? { blanks: 0 } : 'tournament');
}

/** A game that went on after it had stalled did not have that rule. */
function asFollowed(rules: Rules, steps: readonly ReplayStep[]): Rules {
  const wentOn = steps.some(
    ({ event, before, isAcceptance }) => isMove(event) && !isAcceptance && hasStalled(before, rules),
  );
  return wentOn ? { ...rules, stalledRounds: Infinity } : rules;
}

/** The rack before a turn as far as it is known, and whether that is all of it. */
function rackOf(
  { rackSize }: Edition,
  written: Rack,
  used: readonly Tile[],
  fullSize: number,
): { rack: Rack; isKnown: boolean } {
  const rack = [...written, ...subtractTiles(written, used).missing];
  if (rack.length > rackSize) return { rack: used.slice(0, rackSize), isKnown: false };
  return { rack, isKnown: rack.length > 0 && rack.length >= fullSize };
}

export function* momentsOf(game: GameRecord | LiveGame, options: DictionaryOptions): Generator<Moment> {
  const replay = replayOf(game);
  const { edition, start, steps } = replay;
  const { alphabet } = edition;
  const { dictionary } = requireOptions(options);
  const words = (isLive(game) && dictionary === undefined && wordsOf(game)) || wordsFor(edition, dictionary);
  const evaluator = evaluatorFor(edition, words);
  const rules = asFollowed(replay.rules ?? rulesOfRecord(replay), steps);
  const rackSizes = game.players.map((_, seat) => start?.racks[seat]?.length || edition.rackSize);

  for (const [index, step] of steps.entries()) {
    const { event, before, after, laid } = step;
    // A pass that accepts the last play is no choice.
    if (!isMove(event) || step.isAcceptance || (event.type === 'pass' && rackSizes.includes(0))) continue;
    const { player } = event;
    const used = event.type === 'exchange' ? alphabet.require(event.tiles, 'The tiles') : laid;
    const { rack, isKnown } = rackOf(edition, alphabet.require(event.rack, 'A rack'), used, rackSizes[player]);
    const view = viewAt({
      edition,
      words,
      rules,
      rack,
      cells: before.cells,
      scorelessTurns: before.scorelessTurns,
      scores: startingAt(player, before.scores),
      rackSizes: startingAt(player, rackSizes),
    });
    const stood = steps[index + 1]?.event.type !== 'withdrawal';
    if (stood) rackSizes[player] -= Math.max(0, laid.length - view.bagSize);
    const move = moveOf(alphabet, event as TurnAction) as Move;
    const play = event.type === 'play' && stood ? event.play : null;
    const made = { move, play, cellsAfter: after.cells, used: stood ? used : [] };
    yield { step, index, rack, isRackKnown: isKnown, view, evaluator, made };
  }
}
