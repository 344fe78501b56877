// The tour. Each result on the screen is computed by the call shown beside it.
import type { Command } from 'commander';
import { bestPlay, Board, Dictionary, formatMove, highestScoreFrom, Player, score, TileBag } from '../../index';
import { colors, print, programName } from '../terminal/output';
import { drawBoard } from '../terminal/draw-board';
import { table, wrap } from '../terminal/text';

/** Describing every command would not fit on two screens. */
const MAIN_COMMANDS = ['score', 'check', 'words', 'play', 'keep', 'chain', 'solve', 'analyze', 'review', 'web'];

const CALL_WIDTH = 50;

function section(title: string, calls: readonly [call: string, result: unknown][]): void {
  const lines = calls.map(
    ([call, result]) => `  ${call.padEnd(CALL_WIDTH)} ${colors.green([result].flat().join(' '))}`,
  );
  print([colors.bold(title), ...lines]);
}

export function runDemo(program: Command): void {
  print(`${colors.bold('scrabble-kit')}: a tour of the Scrabble library`);
  section('Scoring', [
    ["score('dog')", score('dog')],
    ["score('academy')  // seven letters: 50 extra", score('academy')],
    ["highestScoreFrom(['dog', 'quiz', 'word'])", highestScoreFrom(['dog', 'quiz', 'word'])],
  ]);

  const player = new Player('Ada');
  section("Player: ada = new Player('Ada')", [
    ["ada.play('quartz')", player.play('quartz')],
    ["ada.play('jukebox')", player.play('jukebox')],
    ['ada.totalScore()', player.totalScore()],
    ['ada.hasWon()  // above 100 points', player.hasWon()],
  ]);

  const bag = new TileBag();
  const rack = bag.drawTiles(7);
  section('TileBag: bag = new TileBag()', [
    ['rack = bag.drawTiles(7)', rack],
    ['bag.tilesRemaining()', bag.tilesRemaining()],
  ]);

  const dictionary = new Dictionary();
  section(`Dictionary: words = new Dictionary(), with ${dictionary.size.toLocaleString('en')} words`, [
    ["words.isValidWord('emoji')", dictionary.isValidWord('emoji')],
    ["words.isValidWord('alot')", dictionary.isValidWord('alot')],
    ["words.wordsFrom('tac', { exact: true })", dictionary.wordsFrom('tac', { exact: true })],
    ["words.match('qu?z')", dictionary.match('qu?z')],
  ]);

  const board = new Board();
  section('Board: board = new Board()', [
    ["board.canPlay('quota', 0, 0, 'across')", board.canPlay('quota', 0, 0, 'across')],
    ["board.play('8D QUOTA').score", board.play('8D QUOTA').score],
  ]);
  const best = bestPlay(board, rack);
  section('Move finder', [['bestPlay(board, rack)', best ? `${formatMove(best)} for ${best.score}` : 'no play']]);
  print(drawBoard(board, { marked: best ? board.play(best) : undefined }));

  const isMain = (command: Command): boolean => MAIN_COMMANDS.includes(command.name());
  const main = program.commands.filter(isMain).map((command) => [`  ${command.name()}`, command.description()]);
  const others = program.commands.filter((command) => !isMain(command)).map((command) => command.name());
  print([
    colors.bold(`Next, try "${programName()} COMMAND", with --help for its options:`),
    ...table(main, 'll'),
    ...wrap(`There are also ${others.join(', ')}.`),
  ]);
}
