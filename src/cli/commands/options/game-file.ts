import type { Command } from 'commander';
import { columnOption, dictionaryOption, encodingOption, jsonOption } from '.';
import { editionOption } from './edition';

/** Adds the options of a command that reads records and saved games. */
export function addGameFileOptions(command: Command): void {
  for (const option of [editionOption, dictionaryOption, columnOption, encodingOption, jsonOption])
    command.addOption(option());
}
