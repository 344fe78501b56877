import { editionOf, type Edition, type EditionChoice } from '../editions/edition';
import { RUNNER } from '../messages/news';
import { ScrabbleError } from '../support/errors';

/** Twice the largest named edition's. Each exchange writes the bag out, so this bounds the size of a save. */
const MOST_HOSTED_TILES = 400;

/** The edition that a request asks for, if it is small enough to host. */
export function hostedEdition(asked: unknown): Edition {
  const edition = editionOf(asked as EditionChoice);
  if (edition.allTiles(edition.blanks).length > MOST_HOSTED_TILES)
    throw new ScrabbleError('TOO_LARGE', RUNNER.tooManyTiles({ most: MOST_HOSTED_TILES }));
  return edition;
}
