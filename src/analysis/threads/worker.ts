// The program of an analysis worker, in Node and in a browser.
import { serveTasks } from '#platform';
import { editionOf } from '../../editions/edition';
import { postponeIndexing } from '../../solver/move-generator';
import { WordSet } from '../../words/word-set';
import { endgameCandidates } from '../endgame/position';
import { EndgameRanking, LISTED_PLAYS } from '../endgame/ranking';
import { anyWord } from '../equity/candidates';
import { finish, type Work } from './budget';
import type { EndgameSetup, EvaluatorData, Task } from './worker-pool';
import { evaluatorFor, valuerOf, type Evaluator } from '../equity/equity';
import { runTrial, type Outcome, type TrialSetup } from '../simulation/trials';

const TASK_MS = 25;

function unpack({ edition: choice, graph, weights }: EvaluatorData): Evaluator {
  const edition = editionOf(choice);
  return evaluatorFor(edition, new WordSet(edition.alphabet, () => graph), valuerOf(edition, weights));
}

let evaluator: Evaluator;
let setup: TrialSetup;
let endgame: Work<void> | undefined;

function searchOf({ view, count, shared }: EndgameSetup): Work<void> {
  const candidates = endgameCandidates(evaluator, view, LISTED_PLAYS, anyWord);
  return new EndgameRanking(evaluator, view, candidates, { count, unlisted: anyWord, shared }).work;
}

serveTasks((task): Outcome[] | boolean => {
  const { evaluatorData, setup: sent, trials, isBrief } = task as Task;
  if (evaluatorData) evaluator = unpack(evaluatorData);
  if (sent) {
    const view = { ...sent.view, edition: evaluator.edition, words: evaluator.words };
    endgame = 'shared' in sent ? searchOf({ ...sent, view }) : undefined;
    if (!('shared' in sent)) setup = { ...sent, view };
  }
  if (isBrief) postponeIndexing(evaluator);
  const end = performance.now() + TASK_MS;
  if (!trials) {
    while (endgame && performance.now() < end) if (endgame.next().done) endgame = undefined;
    return endgame !== undefined;
  }
  const outcomes: Outcome[] = [];
  while (outcomes.length < trials.length && performance.now() < end)
    outcomes.push(finish(runTrial(evaluator, setup, trials[outcomes.length])));
  return outcomes;
});
