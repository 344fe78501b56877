// CGP: a position on one line, "BOARD RACKS SCORES SCORELESS_TURNS OPTIONS".
import { BOARD_FILES } from '../messages/board-files';
import { badArgument, isObject, requireOptions, requireInteger, requireString } from '../support/arguments';
import { boardWith, type Board } from './board';
import { BOARD_FILE } from './read-board';
import { stateOf } from './board-state';
import { cgpFieldsOf, readCgpBoard, writeCgpBoard } from './cgp-board';
import { inContext, printable, quote, ScrabbleError } from '../support/errors';
import { editionOf, type EditionOptions } from '../editions/edition';
import { hasBuiltInList } from '../editions/named';
import { requireRack } from '../tiles/rack';
import { builtInWords } from '../words/word-set';
import { badFile, readText } from '../support/text-file';
import { editionFrom, statingEdition, type Setting } from '../editions/stated';

/** A position in a game. Racks and scores start with the player to move. */
export interface Position {
  readonly board: Board;
  /** Each rack's tiles, such as `'AEINRS?'`. A rack may be partial or empty. */
  readonly racks: readonly string[];
  readonly scores: readonly number[];
  readonly scorelessTurns: number;
  /** Settings by name, such as `{ lex: 'NWL23' }`. One that is given more than once has a line for each value. */
  readonly options: Readonly<Record<string, string>>;
}

/** A board, racks, scores and scoreless turns. Options may follow. */
export const CGP_FIELDS = 4;

export const isCgpLine = (text: string): boolean => (cgpFieldsOf(text)?.length ?? 0) >= CGP_FIELDS;

/** Each option is "name value;", or "-name value" as MAGPIE writes it. */
function readOptions(text: string): Record<string, string> {
  const parts = text.split(';').map((part) => part.trim());
  const options = new Map<string, string>();
  for (const option of parts.flatMap((part) => (part.startsWith('-') ? part.slice(1).split(/\s-(?=[a-z])/) : part))) {
    const [, name, value] = /^(\S*)\s*(.*)$/s.exec(option.trim()) as RegExpExecArray;
    if (name !== '') options.set(name, options.has(name) ? `${options.get(name)}\n${value}` : value);
  }
  return Object.fromEntries(options);
}

/** A setting for each value of each option. */
function listed(options: Readonly<Record<string, unknown>>): Setting[] {
  return Object.entries(options).flatMap(([name, value]) => {
    if (!/^[^\s;]+$/.test(name) || typeof value !== 'string' || /[;\r]/.test(value)) {
      throw new ScrabbleError('BAD_INPUT', `The option ${quote(name)} must be a name and some text, without ";".`);
    }
    return value.split('\n').map((each) => ({ name, value: each }));
  });
}

/**
 * Reads a position from a CGP line. An `edition` outranks the one that its options name. Its board judges further
 * plays by that edition's built-in list, if there is one.
 *
 * @throws `BAD_FILE` naming the field that is wrong, `TOO_LARGE` above 1 MB, or `BAD_INPUT`.
 */
export function parseCGP(line: string, options: EditionOptions = {}): Position {
  const { edition: choice } = requireOptions(options);
  const text = readText(requireString(line, 'A CGP line'), BOARD_FILE).trim();
  if (text.includes('\n')) throw badFile(BOARD_FILES.cgpLines);
  const fields = /^(\S+)\s+(\S+)\s+(\S+)\s+(\S+)(.*)$/s.exec(text);
  if (!fields) throw badFile(BOARD_FILES.cgpFields);
  const [, board, rackField, scoreField, scoreless, rest] = fields;

  const settings = readOptions(rest);
  const edition = choice === undefined ? editionFrom(listed(settings)) : editionOf(choice);
  const { alphabet } = edition;
  const cells = readCgpBoard(edition, board);
  const racks = inContext('BAD_FILE', BOARD_FILES.inRacks, () =>
    rackField.split('/').map((rack) => {
      const tiles = alphabet.readFromFile(rack, edition.rackSize);
      return alphabet.write(requireRack(edition, tiles ? alphabet.namesOf(tiles) : rack));
    }),
  );
  const scores = scoreField.split('/');
  if (!scores.every((score) => /^[+-]?\d{1,9}$/.test(score)))
    throw badFile(BOARD_FILES.cgpScores({ scores: quote(scoreField) }));
  if (racks.length !== scores.length)
    throw badFile(BOARD_FILES.cgpCounts({ racks: racks.length, scores: scores.length }));
  if (!/^\d{1,9}$/.test(scoreless)) throw badFile(BOARD_FILES.cgpScoreless({ text: quote(scoreless) }));
  return {
    board: boardWith({ edition, cells, words: hasBuiltInList(edition.language) ? builtInWords(edition) : null }),
    racks,
    scores: scores.map((score) => Number(score) + 0),
    scorelessTurns: Number(scoreless),
    options: settings,
  };
}

function formatOption({ name, value }: Setting): string {
  return `${printable(`${name} ${value}`).trim()};`;
}

/**
 * Writes a position as a CGP line. Only `board` is needed: the rest defaults to two empty racks and no score.
 *
 * @throws `BAD_INPUT` for anything that {@link parseCGP} could not read back.
 */
export function formatCGP(position: Pick<Position, 'board'> & Partial<Position>): string {
  if (!isObject(position as unknown)) throw badArgument('The position', 'an object with a board', position);
  const { board, racks = ['', ''], scorelessTurns = 0, options = {} } = position;
  if (!Array.isArray(racks)) throw badArgument('The racks', 'an array', racks);
  const { scores = racks.map(() => 0) } = position;
  if (!Array.isArray(scores) || scores.length !== racks.length)
    throw badArgument('The scores', 'an array with one for each rack', scores);
  if (!isObject(options)) throw badArgument('The options', 'an object', options);
  const { edition, cells } = stateOf(board);
  const rackField = [...racks].map((rack) => edition.alphabet.writeForFile(requireRack(edition, rack))).join('/');
  if (rackField === '') throw new ScrabbleError('BAD_INPUT', 'A position needs a rack for each player, even if empty.');
  return [
    writeCgpBoard(edition, cells),
    rackField,
    [...scores].map((score) => requireInteger(score, 'A score')).join('/'),
    requireInteger(scorelessTurns, 'scorelessTurns', 0),
    ...statingEdition(listed(options), edition, 'cgp').flat().map(formatOption),
  ].join(' ');
}
