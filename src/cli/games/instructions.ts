import { say } from '../../messages/message';
import { COSTS_IN_VAIN } from '../../messages/moves';
import type { Game } from '../../game/play/game';
import { wrap } from '../terminal/text';

export function instructions({ rules, edition }: Game): string[] {
  const { blanks, minBagToExchange, stalledRounds, challenge, minutes } = rules;
  const [long] = edition.alphabet.letters.filter((name) => name.length > 1);
  return [
    ...wrap(
      'Lay words across or down. The first covers the * and the rest touch what is there. 2L and 3L multiply a letter, ' +
        `2W and 3W a word, and all ${edition.rackSize} tiles earn ${edition.bingoBonus} more. ` +
        `It ends when the bag and a rack are empty, or after ${stalledRounds} scoreless rounds.` +
        (long ? ` A tile such as ${long} is typed as its letters, and takes one square.` : ''),
    ),
    '',
    '  8H QUOTA           across from row 8, column H; include letters already down',
    '  H8 QUOTA           down from the same square',
    '  quota 8 H across   the long way; the column can be a number too',
    ...(blanks > 0 ? ['  8H QUoTA           a blank (?) fills in by itself, or where you use lower case'] : []),
    `  exchange UUV       swap those tiles, while the bag has ${minBagToExchange} or more`,
    '  (an empty line)    skip your turn; so does pass',
    ...(challenge ? [`  challenge [WORD]   the last play; in vain, ${say(COSTS_IN_VAIN[challenge])}`] : []),
    ...(minutes ? ['  pause              stop the clocks; each minute of overtime costs 10 points'] : []),
    '',
    '  hint               suggest some moves      shuffle      mix your rack',
    '  unseen             the tiles still out     history      the moves so far',
    '  undo               take back a move        review       judge a finished game',
    '  save [FILE]        save elsewhere          export FILE  write a GCG record',
    '  check WORD…        is it a word?           define WORD  what it means',
    '  resign [NAME]      give up                 quit         stop for now',
    '',
    'Every move is saved as you go.',
  ];
}

export function keepInstructions(): string[] {
  return [
    'Enter each turn as it is played. A word that is not in the list is marked ?.',
    '  8H QUOTA                across from row 8, column H, with letters already down',
    '  H8 QUoTA                down from the same square, with a blank as the O',
    '  exchange 3, pass        or name the tiles: exchange UUV',
    '  … rack AEOQSTU by Ann   any move can give its rack, for a review, or player',
    '  challenge               the last play. Add any of: an earlier turn, words,',
    '                          "off" or "stands" to decide it, and "by NAME"',
    '  overtime Ann 10         a penalty; so is: overdraw Ann 10',
    '  finish                  count the leftover tiles, as in: finish - QV',
    '',
    'Mend a turn by its number in "history". Later turns keep their players.',
    '  correct 3 8H QUOTE      enter it again, and score the rest afresh',
    '  insert 3 8H QUOTE       enter a forgotten turn before it',
    '  remove 3                also: remove challenge 3, remove penalty or finish',
    '  reassign 3 Ann          add "onward" to put the later turns in order too',
    '',
    '  undo          the last thing done     history       the turns so far',
    '  unseen        the tiles still out     review        judge the turns',
    '  judge WORD…   one verdict for all     check WORD…   a verdict for each',
    '  define WORD   what it means           export FILE   write a GCG record',
    '  save [FILE]   save elsewhere          quit          stop for now',
    'Every entry is saved as you go.',
  ];
}
