import { existsSync } from 'node:fs';
import { Option } from 'commander';
import { Edition, editionOf } from '../../../editions/edition';
import { EDITION_FILE, parseEdition } from '../../../editions/edition-file';
import { FILE_ERRORS } from '../../../messages/terminal-files';
import { quote, ScrabbleError } from '../../../support/errors';
import { readText } from '../../../support/text-file';
import { readFile, STANDARD_INPUT } from '../../files/read-file';

export interface EditionFlag {
  edition?: Edition;
}

export function readEdition(text: string): Edition {
  if (Edition.names.includes(text.toLowerCase())) return editionOf(text.toLowerCase());
  if (text === STANDARD_INPUT || existsSync(text) || /[./\\]/.test(text))
    return readFile(text, EDITION_FILE, (bytes) => parseEdition(readText(bytes, EDITION_FILE)));
  throw new ScrabbleError(
    'BAD_INPUT',
    FILE_ERRORS.unknownEdition({ name: quote(text), names: Edition.names.join(', ') }),
  );
}

export const editionOption = (): Option =>
  new Option('--edition <edition>', 'the tiles and board: a name that "editions" lists, or a JSON file').argParser(
    readEdition,
  );
