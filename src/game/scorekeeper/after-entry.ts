// From one score sheet to the next, for each kind of entry.
import type { Cells } from '../../board/cells';
import type { Placement, Play } from '../../board/move';
import { judge } from '../../board/referee';
import { symbolsOf } from '../../editions/alphabet';
import type { Edition } from '../../editions/edition';
import { SHEET } from '../../messages/score-sheet';
import { requireUnfinished } from '../../support/arguments';
import { ScrabbleError } from '../../support/errors';
import { leaders } from '../../support/standings';
import { subtractTiles, takeFromRack, type Rack } from '../../tiles/rack';
import {
  afterChallenging,
  afterCountingLeftovers,
  challengedAmong,
  nothingToChallenge,
  unlistedAmong,
  withEvent,
  withEvents,
} from '../rules/consequences';
import { requireExchange } from '../rules/rules';
import { frozen, type GameResult } from '../events';
import { playerOutBy, requireLeftovers } from './leftovers';
import {
  bagSizeAt,
  playOn,
  requireInSet,
  tilesHeldBy,
  type ChallengeEntry,
  type SheetEntry,
  type FinishEntry,
  type MoveEntry,
  type PenaltyEntry,
  type Sheet,
  type SheetSetup,
} from './sheet';

const begin = (previous: Sheet, entry: SheetEntry): Sheet => ({ ...previous, previous, entry, events: [] });

/** A play with a dot for each tile that was down already, so that it follows a correction to that tile. */
function newTilesOf(
  { size, alphabet }: Edition,
  before: Cells,
  { word, row, column, direction, blanks }: Play,
): Placement {
  const step = direction === 'across' ? 1 : size;
  const marks = symbolsOf(word).map((name, place) => (before[row * size + column + place * step] ? '.' : name));
  return { word: alphabet.join(marks), row, column, direction, blanks };
}

function afterMove(setup: SheetSetup, before: Sheet, given: MoveEntry): Sheet {
  const { edition, rules, words } = setup;
  const { cells, turn } = before.publicState;
  const { rack, player = turn } = given;
  const entry = { ...given, player };
  if (rack) requireInSet(setup, cells, rack);
  const sheet = { ...begin(before, entry), racks: before.racks.with(player, rack ?? []) };
  const keeping = (after: Sheet, gone: Rack): Sheet => ({
    ...after,
    racks: after.racks.with(player, rack ? takeFromRack(edition, rack, gone) : []),
  });
  if (entry.kind === 'pass') return withEvent(edition, sheet, { player, score: 0, action: { type: 'pass' } });
  if (entry.kind === 'exchange') {
    const [tiles, count] = typeof entry.tiles === 'number' ? [[], entry.tiles] : [entry.tiles, entry.tiles.length];
    requireInSet(setup, cells, tiles);
    requireExchange(count, bagSizeAt(setup, before.publicState), rules, before.publicState.exchanges[player]);
    const names = edition.alphabet.namesOf(tiles);
    const action = { type: 'exchange', tiles: names, ...(tiles.length === 0 && { count }) } as const;
    return keeping(withEvent(edition, sheet, { player, score: 0, action }), tiles.length === 0 ? (rack ?? []) : tiles);
  }

  const ruling = judge(edition, cells, entry.placement, null, rack);
  requireInSet(setup, cells, ruling.tiles, SHEET.isOneABlank);
  const { play } = ruling;
  const unlistedWords = words ? unlistedAmong(edition, words, ruling.words) : [];
  const unlisted = unlistedWords.length > 0 && { unlistedWords };
  const action = { type: 'play', play, words: ruling.words, ...unlisted } as const;
  const laid = withEvent(edition, sheet, { player, score: play.score, action }, ruling.cells);
  return { ...keeping(laid, ruling.tiles), entry: { ...entry, placement: newTilesOf(edition, cells, play) } };
}

function afterChallenge(setup: SheetSetup, latest: Sheet, entry: ChallengeEntry): Sheet {
  const { edition, rules, names } = setup;
  const play = playOn(latest);
  if (!play) throw nothingToChallenge();
  // Replay the play to drop any turn that was lost after it, since the challenge comes before that.
  const before = afterMove(setup, latest.previous as Sheet, latest.entry as MoveEntry);
  const { turn } = (latest.publicState.turn === play.player ? before : latest).publicState;
  const { upheld, player = turn } = entry;
  if (player === play.player) throw new ScrabbleError('BAD_INPUT', SHEET.ownPlay);
  const consequences = afterChallenging(before.publicState, rules, {
    isUpheld: upheld,
    wordCount: Math.min(entry.wordCount ?? Infinity, challengedAmong(edition, play.words).length),
    endsGame: tilesHeldBy(setup, before, play.player) === 0,
  });
  const sheet = begin(before, { ...entry, player });
  if (consequences[0]?.action.type === 'pass') return { ...sheet, forfeits: [...sheet.forfeits, player] };
  const held = edition.alphabet.require(play.rack, 'A rack');
  const racks = names.map((_, seat) => (upheld && seat === play.player ? held : sheet.racks[seat]));
  return withEvents(edition, { ...sheet, racks }, consequences);
}

function withResult(sheet: Sheet, reason: GameResult['reason']): Sheet {
  return { ...sheet, result: frozen({ winners: leaders(sheet.publicState.scores), reason }) };
}

function afterPenalty({ edition }: SheetSetup, before: Sheet, entry: PenaltyEntry): Sheet {
  const { player, points, overdraw } = entry;
  const action = { type: 'penalty', ...(overdraw && { overdraw }) } as const;
  const sheet = withEvent(edition, begin(before, entry), { player, score: -points, action });
  return before.result ? withResult(sheet, before.result.reason) : sheet;
}

function afterFinish(setup: SheetSetup, before: Sheet, entry: FinishEntry): Sheet {
  const { edition, rules } = setup;
  const { leftovers } = entry;
  const sheet = { ...begin(before, entry), racks: leftovers };
  if (leftovers.flat().length === 0) return withResult(sheet, 'stalled');
  requireLeftovers(setup, before, entry);
  const playerOut = playerOutBy(leftovers);
  const settled = withEvents(edition, sheet, afterCountingLeftovers(edition, rules, leftovers, playerOut));
  return withResult(settled, playerOut === null ? 'stalled' : 'went-out');
}

/** Passes for each player who must lose a turn, as the turn comes to them. */
export function withLostTurns(setup: SheetSetup, sheet: Sheet): Sheet {
  const { turn: player, lastPlay } = sheet.publicState;
  if (sheet.result || !sheet.forfeits.includes(player)) return sheet;
  // A play that goes out leaves no turn to lose.
  if (lastPlay && tilesHeldBy(setup, sheet, lastPlay.player) === 0) return sheet;
  const paid = { ...sheet, forfeits: subtractTiles(sheet.forfeits, [player]).left };
  const lost = withEvent(setup.edition, paid, { player, score: 0, action: { type: 'pass', lostTurn: true } });
  return withLostTurns(setup, lost);
}

/** The sheet after a well-formed entry. It throws if that is impossible. */
export function afterEntry(setup: SheetSetup, before: Sheet, entry: SheetEntry): Sheet {
  // Overtime is counted once the game is over.
  if (entry.kind === 'penalty') return afterPenalty(setup, before, entry);
  requireUnfinished(before);
  if (entry.kind === 'finish') return afterFinish(setup, before, entry);
  const sheet = entry.kind === 'challenge' ? afterChallenge(setup, before, entry) : afterMove(setup, before, entry);
  return withLostTurns(setup, sheet);
}
