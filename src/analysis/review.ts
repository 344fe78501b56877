import { requireOptions } from '../support/arguments';
import { stateOf } from '../board/board';
import { tilesOn } from '../board/cells';
import type { Move } from '../board/move';
import { isGame, type Game } from '../game/game';
import { mostToExchange, RULE_SETS, type Rules } from '../game/rules';
import { moveOf } from '../game/turn';
import type { GameRecord } from '../records/game-record';
import { isGoingOut } from '../records/scorer';
import { isMove, stepsOf, type Step } from '../records/steps';
import { leaveOf, POINT } from '../solver/found';
import { withoutTile } from '../solver/subracks';
import { subtractTiles } from '../tiles/rack';
import { allTiles, RACK_SIZE, sumOfTiles } from '../tiles/tile-set';
import { dictionaryOrBuiltIn, type DictionaryOptions } from '../words/dictionary';
import { candidatesFor, isInoffensive, topScoring } from './candidates';
import { equityOf, judgementFor, wholeRack, type Judgement, type Situation } from './equity';
import { toTileNumbers } from './view';

/** The verdict on one turn. */
export interface ReviewedTurn {
  readonly player: number;
  /** The turn's index in the game's `history` or the record's `events`. */
  readonly event: number;
  /** The tiles that the player is known to have held. */
  readonly rack: readonly string[];
  /** The move made; a {@link Play} if it laid tiles. An exchange of unknown tiles is `{ exchange: '' }`. */
  readonly played: Move;
  /** The move with the most equity, which is `played` itself where none was better. */
  readonly best: Move;
  /** How much less the move made was worth, in points, to one decimal. Never negative. */
  readonly equityLost: number;
  /** False if the record has only part of the rack. Then only the known tiles are tried, and only scores compared. */
  readonly rackKnown: boolean;
}

/** What {@link review} returns. */
export interface Review {
  /** One for each play, exchange and pass. */
  readonly turns: readonly ReviewedTurn[];
}

/** A record does not say whether the bag had blanks, but a game that was played out shows all its tiles. */
function rulesOfRecord(steps: readonly Step[]): Rules {
  const ending = steps.find(({ event }) => event.type === 'settle' && isGoingOut(event));
  const tiles = ending && 'tiles' in ending.event ? [...tilesOn(ending.after), ...ending.event.tiles] : [];
  const isHomeSet = tiles.length === allTiles(0).length && subtractTiles(allTiles(0), tiles).left.length === 0;
  return isHomeSet ? RULE_SETS.home : RULE_SETS.tournament;
}

/** The rack before a turn as far as it is known, and whether that is all of it. */
function rackOf({ event }: Step, used: readonly string[], fullSize: number): { rack: string[]; isKnown: boolean } {
  const rack = [...event.rack, ...subtractTiles(event.rack, used).missing];
  if (rack.length > RACK_SIZE) return { rack: used.slice(0, RACK_SIZE), isKnown: false };
  return { rack, isKnown: rack.length > 0 && rack.length >= fullSize };
}

/**
 * Compares each turn of a game with the best move by equity: the score plus the worth of the tiles kept, as the
 * strong computer judges it. A word outside the dictionary counts if it stayed on the board.
 *
 * @throws `BAD_INPUT` for anything but a {@link Game} or a record from {@link parseGCG}.
 */
export function review(game: GameRecord | Game, options: DictionaryOptions = {}): Review {
  const steps = stepsOf(game);
  const { dictionary = isGame(game) ? (stateOf(game.board).dictionary ?? undefined) : undefined } =
    requireOptions(options);
  const judgement = judgementFor(dictionaryOrBuiltIn(dictionary));
  const rules = isGame(game) ? game.rules : rulesOfRecord(steps);
  const rackSizes = game.players.map(() => RACK_SIZE);

  const turns = steps.flatMap((step, index): ReviewedTurn[] => {
    const { event } = step;
    if (!isMove(event)) return [];
    const offBoard = subtractTiles(allTiles(rules.blanks), tilesOn(step.before)).left;
    const bagSize = Math.max(0, offBoard.length - rackSizes.reduce((sum, size) => sum + size));
    const used = event.type === 'exchange' ? event.tiles : step.laid;
    const { rack, isKnown } = rackOf(step, used, rackSizes[event.player]);
    const wasWithdrawn = steps[index + 1]?.event.type === 'withdrawal';
    if (!wasWithdrawn) rackSizes[event.player] -= Math.max(0, step.laid.length - bagSize);

    const situation: Situation = {
      cells: step.before,
      rack: toTileNumbers(rack),
      bagSize,
      mostToExchange: mostToExchange(bagSize, rules),
      othersPoints: sumOfTiles(subtractTiles(offBoard, rack).left),
    };
    const played = moveOf(event as Parameters<typeof moveOf>[0]) as Move;
    const score = event.type === 'play' && !wasWithdrawn ? event.play.score : 0;
    const isComparable = isKnown && !('count' in event);
    const { best, loss } =
      rack.length === 0 || 'count' in event || (!isKnown && event.type === 'exchange')
        ? { best: played, loss: 0 }
        : compare(judgement, situation, isKnown, score, toTileNumbers(wasWithdrawn ? [] : used));
    const equityLost = Math.max(0, Math.round(loss * 10) / 10);
    return [
      {
        player: event.player,
        event: index,
        rack,
        played,
        best: equityLost > 0 ? best : played,
        equityLost,
        rackKnown: isComparable,
      },
    ];
  });
  return { turns };
}

function compare(
  judgement: Judgement,
  situation: Situation,
  isKnown: boolean,
  score: number,
  used: readonly number[],
): { best: Move; loss: number } {
  // Without the whole rack a leave cannot be valued, so it counts for nothing.
  const best = isKnown
    ? candidatesFor(judgement, situation, 1, isInoffensive)[0]
    : topScoring(judgement, situation, isInoffensive);
  const kept = used.reduce(withoutTile, wholeRack(situation));
  return { best: best.move, loss: equityOf(best) - score - leaveOf[kept] / POINT };
}

const MISSES_SHOWN = 3;

/** A player's costliest turns among those whose rack is known. */
export function biggestMisses({ turns }: Review, player: number): ReviewedTurn[] {
  const misses = turns.filter((turn) => turn.player === player && turn.rackKnown && turn.equityLost > 0);
  return misses.sort((a, b) => b.equityLost - a.equityLost).slice(0, MISSES_SHOWN);
}
