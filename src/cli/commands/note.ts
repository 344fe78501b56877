import type { Command } from 'commander';
import { hasLog } from '../../game/log';
import { isMove } from '../../game/rules/public-state';
import { describeEvent } from '../../records/describe';
import { formatGCG } from '../../records/format-gcg';
import { replayOf } from '../../records/log';
import { withNote } from '../../records/notes';
import { plural, ScrabbleError } from '../../support/errors';
import { shownPath, STANDARD_INPUT } from '../files/read-file';
import { readGameOrRecord, warnOfRecord } from '../files/saved-games';
import { writeSafely } from '../files/write-file';
import { print } from '../terminal/output';
import { noteLines } from '../terminal/score-sheet';
import { encodingOption, wholeNumber, type DictionaryFlag } from './options';
import { editionOption } from './options/edition';

interface Flags extends DictionaryFlag {
  turn: number;
}

async function note(file: string, text: string, flags: Flags): Promise<void> {
  const refusal = (cause: string): ScrabbleError => new ScrabbleError('BAD_INPUT', `${shownPath(file)} ${cause}.`);
  if (file === STANDARD_INPUT) throw refusal('cannot be written back. Name a GCG file');
  const record = readGameOrRecord(file, flags);
  if (hasLog(record)) throw refusal('is a saved game, which holds no notes. Make a record of it with replay --gcg');
  const { steps } = replayOf(record);
  const turns = steps.flatMap(({ event, isAcceptance }, index) => (isMove(event) && !isAcceptance ? index : []));
  if (flags.turn > turns.length)
    throw refusal(`has ${plural(turns.length, 'turn')}, so there is no turn ${flags.turn}`);
  const index = turns[flags.turn - 1];
  const noted = withNote(record, index, text);
  await writeSafely(file, formatGCG(noted));

  warnOfRecord(file, record);
  const [before, after] = [record.events[index], noted.events[index]];
  const turn = `Turn ${flags.turn} (${describeEvent(after)})`;
  print([
    ...(after.note ? [`${turn} has the note:`, ...noteLines(after.note)] : [`${turn} has no note.`]),
    // Shown so that a slip in the turn's number loses nothing for good.
    ...(before.note && before.note !== after.note ? ['Its note was:', ...noteLines(before.note)] : []),
  ]);
}

export function addNote(program: Command): void {
  program
    .command('note')
    .description('write a note on a turn of a GCG record')
    .argument('<file>', 'the GCG file, which is rewritten')
    .argument('<text>', 'the note, in quotes; it replaces any that the turn has, and "" removes it')
    .requiredOption('-t, --turn <number>', 'the turn, counted from 1', wholeNumber('--turn', 1))
    .addOption(editionOption())
    .addOption(encodingOption())
    .action(note);
}
