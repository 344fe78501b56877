// Reading a board or a position from text.
import { messages } from './message';

export const BOARD_FILES = messages('boardFiles', {
  fileKind: 'board',
  rowCount: 'The board has {count, plural, one {# row} other {# rows}} instead of {size}.',
  rowLength: 'Row {row} of the board has {count} squares instead of {size}.',
  rowNumber: 'Row {row} of the board is numbered {label}.',
  notALetter: 'Row {row} of the board has {mark}, which is not a letter from {letters}.',
  notASquare: 'Row {row} of the board has {mark}, which is neither a letter from {letters} nor an empty square.',
  spareCells:
    "The rows have {count} cells instead of {size}, and it is not clear which are spare. Remove them, or add a header of the columns' letters.",
  cgpLines: 'This is not a CGP line: it has more than one line.',
  cgpFields: 'This is not a CGP line: it needs a board, racks, scores and a count of scoreless turns.',
  cgpScores: 'This is not a CGP line: the scores {scores} are not numbers.',
  cgpCounts: 'This is not a CGP line: it has {racks} racks but {scores} scores.',
  cgpScoreless: 'This is not a CGP line: {text} is not a count of scoreless turns.',
  inRacks: 'In the CGP racks',
  spareLines: 'The board has {count} lines, and it is not clear which are its rows. Mark its empty squares with dots.',
  misaligned: "The board's rows do not line up under a header of its columns. Mark its empty squares with dots.",
  unclearStart:
    'It is not clear where the board starts: a title or a margin may have shifted its tiles. Mark its empty squares with dots.',
});
