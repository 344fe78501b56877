import type { Command } from 'commander';
import { review } from '../../computer/review';
import type { Game } from '../../game/game';
import { parseGCG } from '../../records/parse-gcg';
import type { GameRecord } from '../../records/record';
import { SAVED_GAME } from '../../words/saved-file';
import { readText } from '../../words/text-file';
import { openGame } from '../board-game/saved-games';
import { readFile } from '../files';
import { dictionaryOption, jsonOption, loadDictionary, type DictionaryFlag, type JsonFlag } from '../options';
import { print, printJson } from '../output';
import { reviewSheet } from '../terminal/score-sheet';

export function addReview(program: Command): void {
  program
    .command('review')
    .description('show where a game missed points')
    .argument('<file>', 'a GCG file or a game saved by play, or - for standard input')
    .addOption(dictionaryOption())
    .addOption(jsonOption())
    .action((file: string, flags: DictionaryFlag & JsonFlag) => {
      const dictionary = flags.dictionary === undefined ? undefined : loadDictionary(flags.dictionary);
      const game = readFile(file, SAVED_GAME, (bytes): Game | GameRecord => {
        const text = readText(bytes, { ...SAVED_GAME, name: 'game record' });
        return text.trimStart().startsWith('{') ? openGame(text, dictionary) : parseGCG(bytes);
      });
      const verdicts = review(game, { dictionary });
      const players = game.players.map(({ name }) => name);
      if (flags.json) printJson({ players, ...verdicts });
      else print(reviewSheet(verdicts, players));
    });
}
