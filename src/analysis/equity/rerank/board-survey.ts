// The survey of the whole board after each of several plays. The lines that none of them changes are read only once.
import type { Cells } from '../../../board/cells';
import type { Edition } from '../../../editions/edition';
import { cellsAfter, type FoundPlay } from '../../../solver/found-play';
import { BEST_HOOKS, SURVEY_LENGTH, type LineSurveyor } from './line-survey';

/** Surveys are costly to allocate, so they are used again. */
const spare: Float64Array[] = [];

function emptySurvey(index: number): Float64Array {
  return (spare[index] ??= new Float64Array(SURVEY_LENGTH)).fill(0);
}

function merge(into: Float64Array, survey: Float64Array): void {
  for (let part = 0; part < BEST_HOOKS; part++) into[part] += survey[part];
  for (let part = BEST_HOOKS; part < SURVEY_LENGTH; part++) if (survey[part] > into[part]) into[part] = survey[part];
}

/** Sets `bit` for the lines of the new tiles, and for those of the squares at the ends of the words that they are in. */
function markChanges(changes: number[], bit: number, old: Cells, cells: Cells, play: FoundPlay): void {
  const { row, column, direction, letters } = play;
  const size = changes.length / 2;
  for (let place = 0; place < letters.length; place++) {
    const y = direction === 'across' ? row : row + place;
    const x = direction === 'across' ? column + place : column;
    if (old[y * size + x]) continue;
    changes[y] |= bit;
    changes[size + x] |= bit;
    for (let step = -1; step <= 1; step += 2) {
      let endY = y;
      let endX = x;
      while (endY >= 0 && endY < size && cells[endY * size + x]) endY += step;
      while (endX >= 0 && endX < size && cells[y * size + endX]) endX += step;
      if (endY >= 0 && endY < size) changes[endY] |= bit;
      if (endX >= 0 && endX < size) changes[size + endX] |= bit;
    }
  }
}

/** A survey for each play, where null lays no tiles. They hold until the next call. */
export function surveysAfter(
  edition: Edition,
  surveyor: LineSurveyor,
  old: Cells,
  plays: readonly (FoundPlay | null)[],
): Float64Array[] {
  /** For each line, a bit for each play that changes it. */
  const changes = new Array<number>(2 * edition.size).fill(0);
  const boards = plays.map((play, at) => {
    if (!play) return old;
    const cells = cellsAfter(edition, old, play);
    markChanges(changes, 1 << at, old, cells, play);
    return cells;
  });
  const surveys = plays.map((_, at) => emptySurvey(at));
  const shared = emptySurvey(plays.length);
  changes.forEach((changedBy, line) => {
    if (changedBy === 0) return surveyor.survey(old, line, shared);
    let unchanged: Float64Array | undefined;
    for (let at = 0; at < plays.length; at++) {
      if (changedBy & (1 << at)) surveyor.survey(boards[at], line, surveys[at]);
      else {
        if (!unchanged) surveyor.survey(old, line, (unchanged = emptySurvey(plays.length + 1)));
        merge(surveys[at], unchanged);
      }
    }
  });
  for (const survey of surveys) merge(survey, shared);
  return surveys;
}
