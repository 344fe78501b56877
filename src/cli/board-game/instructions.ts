import type { Game } from '../../game/game';
import { wrap } from '../terminal/text';

export function instructions({ rules, edition }: Game): string[] {
  const { blanks, minBagToExchange, stalledRounds } = rules;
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
    '',
    '  hint               suggest some moves      shuffle      mix your rack',
    '  unseen             the tiles still out     history      the moves so far',
    '  undo               take back a move        review       judge a finished game',
    '  save [FILE]        save elsewhere          export FILE  write a GCG record',
    '  resign             give up                 quit         stop for now',
    '',
    'Every move is saved as you go.',
  ];
}
