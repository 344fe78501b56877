// The bingos and the tops that a player missed in their game files, for word study.
import { setImmediate } from 'node:timers/promises';
import type { Edition } from '../../editions/edition';
import { STUDY } from '../../messages/terminal-cards';
import { orRefusal, quote, ScrabbleError } from '../../support/errors';
import { report } from '../../training/report/report';
import type { PlayerReport } from '../../training/report/totals';
import type { DictionaryFlag } from '../commands/options';
import { EXIT, warn } from '../terminal/output';
import { withProgress } from '../terminal/progress';
import { dictionariesFor, gameFilesIn, gamesIn, noGames } from './game-files';
import { shownPath } from './read-file';

/** A bad file, or a game with other letters, is named and skipped. Ctrl-C keeps the words found so far. */
export async function missedWords(
  paths: string[],
  player: string,
  edition: Edition,
  flags: DictionaryFlag,
): Promise<string[]> {
  const dictionaryFor = dictionariesFor(flags);
  // They wait until the progress bar is gone.
  const warnings: string[] = [];
  const skip = ({ message }: { message: string }): void => {
    warnings.push(STUDY.badGame({ message }));
    process.exitCode = EXIT.badInput;
  };
  const files = gameFilesIn(paths, skip);
  const reports: PlayerReport[] = [];
  let gamesRead = 0;
  const { wasStopped } = await withProgress(async (signal, show) => {
    for (const { path, game } of gamesIn(files, flags, skip)) {
      const { alphabet, name } = game.board.edition;
      if (alphabet.hasSameLetters(edition.alphabet)) {
        const found = orRefusal(() => report([game], { player, dictionary: dictionaryFor(game) }));
        if ('ok' in found) skip({ message: `${shownPath(path)}: ${found.message}` });
        else {
          gamesRead++;
          reports.push(...found.players);
        }
      } else warnings.push(STUDY.otherEdition({ path: shownPath(path), edition: name }));
      show((files.indexOf(path) + 1) / files.length);
      await setImmediate();
      if (signal.aborted) return;
    }
  });
  warnings.forEach(warn);
  if (gamesRead === 0 && !wasStopped) throw noGames();
  if (reports.length === 0 && !wasStopped)
    throw new ScrabbleError('BAD_INPUT', STUDY.noSuchPlayer({ name: quote(player) }));
  return reports.flatMap(({ missedBingos, duplicate }) =>
    [...missedBingos, ...(duplicate?.missedTops ?? [])].map(({ word }) => word),
  );
}
