import type { Command } from 'commander';
import { review } from '../../analysis/review';
import { readGameOrRecord, warnOfRecord } from '../board-game/saved-games';
import { editionOption } from '../edition-option';
import {
  columnOption,
  dictionaryOption,
  encodingOption,
  jsonOption,
  loadDictionary,
  type DictionaryFlag,
  type JsonFlag,
} from '../options';
import { print, printJson } from '../output';
import { reviewSheet } from '../terminal/score-sheet';

export function addReview(program: Command): void {
  program
    .command('review')
    .description('show where a game missed points')
    .argument('<file>', 'a GCG file or a game saved by play, or - for standard input')
    .addOption(editionOption())
    .addOption(dictionaryOption())
    .addOption(columnOption())
    .addOption(encodingOption())
    .addOption(jsonOption())
    .action((file: string, flags: DictionaryFlag & JsonFlag) => {
      const game = readGameOrRecord(file, flags);
      if ('warnings' in game) warnOfRecord(file, game);
      const dictionary = 'warnings' in game ? loadDictionary({ ...flags, edition: game.board.edition }) : undefined;
      const verdicts = review(game, { dictionary });
      const players = game.players.map(({ name }) => name);
      if (flags.json) printJson({ players, ...verdicts });
      else print(reviewSheet(verdicts, players));
    });
}
