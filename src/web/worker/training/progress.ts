// One game's figures for the progress screen, which adds them up.
import type { EditionSpec } from '../../../editions/spec';
import { WORD_TOOLS } from '../../../messages/page/word-tools';
import { ScrabbleError } from '../../../support/errors';
import { figuresOf, type SeatFigures } from '../../../training/report/seats';
import type { ListId } from '../lists';
import { openForStudy, type StudyRequest } from '../study';

export interface JudgedGame {
  readonly seats: SeatFigures[];
  readonly edition: string | EditionSpec;
  readonly list: ListId;
}

export async function judgeForProgress(request: StudyRequest, player: string): Promise<JudgedGame> {
  const { game, log, list, dictionary } = await openForStudy(request);
  if (list === null) throw new ScrabbleError('BAD_INPUT', WORD_TOOLS.noListToJudge);
  return { seats: figuresOf(game, { player, dictionary }), edition: log.edition.choice, list };
}
