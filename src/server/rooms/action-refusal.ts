import { DUPLICATE } from '../../messages/duplicate';
import { RUNNER } from '../../messages/news';
import { hasMessage, ScrabbleError } from '../../support/errors';
import { refusal, withStatus } from '../refusal';

/** Throws a refusal of the runner's, with its status. */
export function refuseAction(error: Error): never {
  if (hasMessage(error, RUNNER.notYourTurn)) throw refusal('NOT_YOUR_TURN', RUNNER.notYourTurn);
  if (hasMessage(error, DUPLICATE.onlyArbiter)) throw refusal('NOT_HOST', DUPLICATE.onlyArbiter);
  if (hasMessage(error, RUNNER.closed)) throw refusal('STALE', RUNNER.closed);
  throw withStatus(error instanceof ScrabbleError && error.code === 'ROUND_CLOSED' ? 409 : 422, error);
}
