import { tilesOn } from '../board/cells';
import type { Move } from '../board/move';
import { byNumber, type Tile } from '../editions/alphabet';
import type { Edition } from '../editions/edition';
import { isMove } from '../game/course';
import { Game } from '../game/game';
import { mostToExchange, resolveRules, type Rules } from '../game/rules';
import { moveOf, type TurnAction } from '../game/turn';
import type { GameRecord } from '../records/game-record';
import { isGoingOut, replayOf, type Replay } from '../records/steps';
import { requireOptions } from '../support/arguments';
import { unwrap } from '../support/boundary';
import { subtractTiles, type Rack } from '../tiles/rack';
import { wordsFor, type DictionaryOptions } from '../words/dictionary';
import { candidatesFor, inoffensiveIn, topScoring } from './candidates';
import { equityOf, judgementFor, leaveWithout, type Judgement, type Situation } from './equity';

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
function rulesOfRecord({ edition, steps }: Replay): Rules {
  const ending = steps.find(({ event }) => event.type === 'settle' && isGoingOut(event));
  const leftovers = ending && 'tiles' in ending.event ? edition.alphabet.require(ending.event.tiles, 'The tiles') : [];
  const tiles = ending ? [...tilesOn(ending.after.cells), ...leftovers] : [];
  const hasNoBlanks = tiles.sort(byNumber).join() === edition.allTiles(0).join();
  return resolveRules(edition, hasNoBlanks ? { blanks: 0 } : 'tournament');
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

/**
 * Compares each turn of a game with the best move by equity: the score plus the worth of the tiles kept, as the
 * strong computer judges it. A word outside the dictionary counts if it stayed on the board.
 *
 * @throws `BAD_INPUT` for anything but a {@link Game} or a record from {@link parseGCG}.
 */
export function review(game: GameRecord | Game, options: DictionaryOptions = {}): Review {
  const replay = replayOf(game);
  const { edition, steps } = replay;
  const { alphabet } = edition;
  const { dictionary } = requireOptions(options);
  const words =
    game instanceof Game && dictionary === undefined ? Game[unwrap](game).words : wordsFor(edition, dictionary);
  const judgement = judgementFor(edition, words);
  const rules = game instanceof Game ? game.rules : rulesOfRecord(replay);
  const rackSizes = game.players.map(() => edition.rackSize);

  const turns = steps.flatMap((step, index): ReviewedTurn[] => {
    const { event } = step;
    if (!isMove(event)) return [];
    const offBoard = subtractTiles(edition.allTiles(rules.blanks), tilesOn(step.before.cells)).left;
    const bagSize = Math.max(0, offBoard.length - rackSizes.reduce((sum, size) => sum + size));
    const used = event.type === 'exchange' ? alphabet.require(event.tiles, 'The tiles') : step.laid;
    const { rack, isKnown } = rackOf(edition, alphabet.require(event.rack, 'A rack'), used, rackSizes[event.player]);
    const wasWithdrawn = steps[index + 1]?.event.type === 'withdrawal';
    if (!wasWithdrawn) rackSizes[event.player] -= Math.max(0, step.laid.length - bagSize);

    const situation: Situation = {
      cells: step.before.cells,
      rack: rack.toSorted(byNumber),
      bagSize,
      mostToExchange: mostToExchange(bagSize, rules),
      othersPoints: edition.pointsOn(subtractTiles(offBoard, rack).left),
    };
    const played = moveOf(alphabet, event as TurnAction) as Move;
    const score = event.type === 'play' && !wasWithdrawn ? event.play.score : 0;
    const isComparable = isKnown && !('count' in event);
    const { best, loss } =
      rack.length === 0 || 'count' in event || (!isKnown && event.type === 'exchange')
        ? { best: played, loss: 0 }
        : compare(judgement, situation, isKnown, score, wasWithdrawn ? [] : used);
    const equityLost = Math.max(0, Math.round(loss * 10) / 10);
    return [
      {
        player: event.player,
        event: index,
        rack: alphabet.namesOf(rack),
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
  used: readonly Tile[],
): { best: Move; loss: number } {
  // Without the whole rack a leave cannot be valued, so it counts for nothing.
  const best = isKnown
    ? candidatesFor(judgement, situation, 1, inoffensiveIn(judgement.edition))[0]
    : topScoring(judgement, situation, inoffensiveIn(judgement.edition));
  const leave = isKnown ? leaveWithout(judgement, situation, used) : 0;
  return { best: best.move, loss: equityOf(best) - score - leave };
}

const MISSES_SHOWN = 3;

/** A player's costliest turns among those whose rack is known. */
export function biggestMisses({ turns }: Review, player: number): ReviewedTurn[] {
  const misses = turns.filter((turn) => turn.player === player && turn.rackKnown && turn.equityLost > 0);
  return misses.sort((a, b) => b.equityLost - a.equityLost).slice(0, MISSES_SHOWN);
}
