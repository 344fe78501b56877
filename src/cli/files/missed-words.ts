import { STUDY } from '../../messages/terminal-cards';
import { orRefusal, quote, ScrabbleError } from '../../support/errors';
import { report } from '../../training/report/report';
import type { Edition } from '../../editions/edition';
import type { DictionaryFlag } from '../commands/options';
import { warn } from '../terminal/output';
import { dictionariesFor, gamesIn } from './game-files';
import { shownPath } from './read-file';

/** The bingos that a player missed in some files and folders. A bad file, or a game with other letters, is named and skipped. */
export function missedWords(paths: string[], player: string, edition: Edition, flags: DictionaryFlag): string[] {
  const dictionaryFor = dictionariesFor(flags);
  const words: string[] = [];
  let hasPlayed = false;
  for (const { path, game } of gamesIn(paths, flags, ({ message }) => warn(STUDY.badGame({ message })))) {
    if (!game.board.edition.alphabet.hasSameLetters(edition.alphabet)) {
      warn(STUDY.otherEdition({ path: shownPath(path), edition: game.board.edition.name }));
      continue;
    }
    const found = orRefusal(() => report([game], { player, dictionary: dictionaryFor(game) }));
    if ('ok' in found) warn(STUDY.badGame({ message: `${shownPath(path)}: ${found.message}` }));
    else {
      hasPlayed ||= found.players.length > 0;
      words.push(...found.players.flatMap(({ missedBingos }) => missedBingos.map(({ word }) => word)));
    }
  }
  if (!hasPlayed) throw new ScrabbleError('BAD_INPUT', STUDY.noSuchPlayer({ name: quote(player) }));
  return words;
}
