// Saved games that someone brings as files.
import { readChain } from '../../chain/saved-chain';
import { openSave } from '../../game/play/saved-game';
import { isSavedScores } from '../../game/scorekeeper/saved-scores';
import { Scorekeeper } from '../../game/scorekeeper/scorekeeper';
import { ScrabbleError } from '../../support/errors';
import { SAVED_GAME } from '../../support/saved-file';
import { readText } from '../../support/text-file';

/** It refuses anything that the page could not open, but for a word list that is still to be added. */
export function readSavedGame(bytes: Uint8Array): { kind: 'game' | 'chain' | 'scores'; save: string } {
  const text = readText(bytes, SAVED_GAME);
  if (/^\s*[#>]/.test(text)) throw new ScrabbleError('BAD_FILE', 'This is a GCG record. Open it under Study a game.');
  const kind = isSavedScores(text) ? 'scores' : /"format"\s*:\s*"scrabble-kit\\?\/chain"/.test(text) ? 'chain' : 'game';
  if (kind === 'scores') Scorekeeper.fromJSON(text, { dictionary: null });
  else if (kind === 'game') openSave(text);
  else if (readChain(text).ranges.some(({ builtIn }) => !builtIn))
    throw new ScrabbleError('BAD_FILE', 'This chain uses a plug-in, which only the terminal can run.');
  return { kind, save: JSON.stringify(JSON.parse(text)) };
}
