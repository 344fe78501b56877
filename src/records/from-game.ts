import { boardWith } from '../board/board';
import type { Edition } from '../editions/edition';
import { statingEdition } from '../editions/stated';
import type { LiveGame } from '../game/live';
import { logOf, type GameLog } from '../game/log';
import type { Game } from '../game/play/game';
import { asSeenByAll } from '../game/play/view';
import { writeStart } from '../game/rules/position';
import { printable } from '../support/errors';
import { START, type GameRecord, type Pragma } from './game-record';
import { replayOf } from './log';
import { withFactsInDescription } from './own-facts';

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

/** A log as its GCG file would tell it. One that was read from a record gives that record. */
export function recordOf(log: GameLog & { readonly record?: GameRecord }): GameRecord {
  if (log.record) return log.record;
  const { edition, names, start, events, publicState, rules, finished } = log;
  const nicknames = nicknamesFor(names);
  const racks = log.isDealt && !log.result ? log.racks.map((rack) => edition.alphabet.writeForFile(rack)) : [];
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
      score: publicState.scores[seat],
    })),
    events: events.map((turn, at) => ({
      ...turn,
      rack: turn.type === 'resign' ? [] : turn.rack,
      line: firstLine + at,
    })),
    board: boardWith({ edition, cells: publicState.cells, words: null }),
    warnings: [],
    pragmas: [
      ...header,
      ...racks.map((value, seat) => ({ name: `rack${seat + 1}`, value, afterEvents: events.length })),
    ],
    rules,
    ...(finished && { finished }),
  };
}

export const asRecord = (game: LiveGame | GameRecord): GameRecord => recordOf(replayOf(game));

/** A game's record without the racks and exchanged tiles of any player but those who are `shown`. */
export function recordShowing(game: Game, shown: readonly number[]): GameRecord {
  const log = logOf(game);
  const record = recordOf({
    ...log,
    start: log.start && {
      ...log.start,
      racks: log.start.racks.map((rack, seat) => (shown.includes(seat) ? rack : [])),
    },
    events: log.events.map((event) => (shown.includes(event.player) ? event : asSeenByAll(event))),
  });
  const isHiddenRack = (name: string): boolean => /^rack\d$/.test(name) && !shown.includes(Number(name.at(-1)) - 1);
  return { ...record, pragmas: record.pragmas.filter(({ name }) => !isHiddenRack(name)) };
}
