// The position that a rack and --board describe.
import { Option } from 'commander';
import { Board } from '../../../board/board';
import { BOARD_FILE } from '../../../board/read-board';
import { stateOf } from '../../../board/board-state';
import { tilesOn } from '../../../board/cells';
import { BLANK } from '../../../editions/alphabet';
import { isCgpLine, parseCGP, type Position } from '../../../board/cgp';
import type { PartialPosition } from '../../../game/rules/position';
import { FILE_ERRORS, FILE_NOTES } from '../../../messages/terminal-files';
import { ScrabbleError } from '../../../support/errors';
import { requireRack } from '../../../tiles/rack';
import { readTextFile, STANDARD_INPUT } from '../../files/read-file';
import type { DictionaryFlag } from '.';
import { warn } from '../../terminal/output';

export interface PositionFlags extends DictionaryFlag {
  board?: string;
}

export const boardOption = (): Option =>
  new Option('-b, --board <file>', 'a text grid or a CGP line, or - for standard input; empty by default');

/** A bare board has no racks or scores. */
function readBoard({ board: path, encoding, edition }: PositionFlags): PartialPosition {
  if (path === undefined) return { board: new Board({ edition, dictionary: null }) };
  return readTextFile(path, BOARD_FILE, { encoding, edition }, (text) =>
    isCgpLine(text) ? parseCGP(text, { edition }) : { board: Board.parse(text, { edition, dictionary: null }) },
  );
}

function warnOfBlanks(board: Board): void {
  const { edition, cells } = stateOf(board);
  const onBoard = tilesOn(cells);
  const blanks = onBoard.filter((tile) => tile === BLANK).length;
  if (blanks === 0 || (blanks <= edition.blanks && blanks < onBoard.length)) return;
  warn(blanks === onBoard.length ? FILE_NOTES.allBlanks : FILE_NOTES.manyBlanks({ count: blanks }));
}

/** `given` is a CGP line, or the path of a file. */
export function readStartingPosition(given: string, flags: DictionaryFlag): PartialPosition {
  if (given === STANDARD_INPUT) throw new ScrabbleError('BAD_INPUT', FILE_ERRORS.positionFromInput);
  const position = isCgpLine(given)
    ? parseCGP(given, { edition: flags.edition })
    : readBoard({ ...flags, board: given });
  warnOfBlanks(position.board);
  return position;
}

/** `tiles` overrides a CGP line's rack. A bare board has level scores. */
export function readPosition(tiles: string | undefined, flags: PositionFlags): Position {
  const position = { racks: ['', ''], scores: [0, 0], scorelessTurns: 0, options: {}, ...readBoard(flags) };
  const { edition } = position.board;
  const rack = requireRack(edition, tiles ?? position.racks[0]);
  if (rack.length === 0)
    throw new ScrabbleError('BAD_INPUT', `Give a rack of 1 to ${edition.rackSize} tiles, such as "RETAIN?".`);
  warnOfBlanks(position.board);
  return { ...position, racks: position.racks.with(0, edition.alphabet.write(rack)) };
}
