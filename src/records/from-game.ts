import { boardWith } from '../board/board';
import { stateOf } from '../board/board-state';
import type { Edition } from '../editions/edition';
import { Game } from '../game/play/game';
import { isLive, type LiveGame } from '../game/live';
import { writeStart } from '../game/rules/position';
import { asSeenByAll } from '../game/play/view';
import { unwrap } from '../support/boundary';
import { printable } from '../support/errors';
import { START, type GameRecord, type Pragma } from './game-record';
import { withFactsInDescription } from './own-facts';
import { statingEdition } from '../editions/stated';

/** Nicknames that any program can read and tell apart, whatever the names hold. */
export function nicknamesFor(names: readonly string[]): string[] {
  const nicknames: string[] = [];
  names.forEach((name, seat) => {
    let nickname =
      printable(name)
        .replace(/[^\p{L}\p{N}]+/gu, '_')
        .replace(/^_|_$/g, '') || `player${seat + 1}`;
    while (nicknames.includes(nickname)) nickname += `_${seat + 1}`;
    nicknames.push(nickname);
  });
  return nicknames;
}

/** Pragmas that name an edition, if they do not already. */
export function withEdition(pragmas: readonly Pragma[], edition: Edition): Pragma[] {
  const [kept, added] = statingEdition(pragmas, edition, 'gcg');
  return [...added.map((setting) => ({ ...setting, afterEvents: 0 })), ...kept];
}

/** A game as its GCG file would tell it, or a record as it is. */
export function asRecord(game: LiveGame | GameRecord): GameRecord {
  if (!isLive(game)) return game;
  const { edition, events, players, result, rules } = game;
  const names = players.map(({ name }) => name);
  const nicknames = nicknamesFor(names);
  const racks =
    result || !(game instanceof Game)
      ? []
      : Game[unwrap](game).state.racks.map((rack) => edition.alphabet.writeForFile(rack));
  const start = game instanceof Game && Game[unwrap](game).setup.start;
  const header = withEdition(
    start ? [{ name: START, value: writeStart(edition, start), afterEvents: 0 }] : [],
    edition,
  );
  // The encoding, the players, the edition and the description come first.
  const firstLine = names.length + withFactsInDescription(header, { rules: {} }).length + 2;
  return {
    players: nicknames.map((nickname, seat) => ({
      nickname,
      name: printable(names[seat]).trim() || nickname,
      score: players[seat].score,
    })),
    events: events.map((turn, at) => ({
      ...turn,
      rack: turn.type === 'resign' ? [] : turn.rack,
      line: firstLine + at,
    })),
    board: boardWith({ edition, cells: stateOf(game.board).cells, words: null }),
    warnings: [],
    pragmas: [
      ...header,
      ...racks.map((value, seat) => ({ name: `rack${seat + 1}`, value, afterEvents: events.length })),
    ],
    rules,
    ...(!(game instanceof Game) && result?.reason === 'stalled' && { finished: true }),
  };
}

/** A game's record without the racks and exchanged tiles of any player but those who are `shown`. */
export function recordShowing(game: Game, shown: readonly number[]): GameRecord {
  const record = asRecord(game);
  const { start } = Game[unwrap](game).setup;
  const isHiddenRack = (name: string): boolean => /^rack\d$/.test(name) && !shown.includes(Number(name.at(-1)) - 1);
  const racks = start?.racks.map((rack, seat) => (shown.includes(seat) ? rack : [])) ?? [];
  return {
    ...record,
    events: record.events.map((event) =>
      shown.includes(event.player) ? event : { ...asSeenByAll(event), line: event.line },
    ),
    pragmas: record.pragmas
      .filter(({ name }) => !isHiddenRack(name))
      .map((pragma) =>
        start && pragma.name === START ? { ...pragma, value: writeStart(game.edition, { ...start, racks }) } : pragma,
      ),
  };
}
