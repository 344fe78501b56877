// The program of an analysis worker, in Node and in a browser.
import { serveTasks } from '#platform';
import { editionOf } from '../../editions/edition';
import { postponeIndexing } from '../../solver/move-generator';
import { WordSet } from '../../words/word-set';
import { finish } from './budget';
import type { EvaluatorData, Task } from './worker-pool';
import { evaluatorFor, valuerOf, type Evaluator } from '../equity/equity';
import { runTrial, type Outcome, type TrialSetup } from '../simulation/trials';

const TASK_MS = 25;

function unpack({ edition: choice, graph, weights }: EvaluatorData): Evaluator {
  const edition = editionOf(choice);
  return evaluatorFor(edition, new WordSet(edition.alphabet, () => graph), valuerOf(edition, weights));
}

let evaluator: Evaluator;
let setup: TrialSetup;

serveTasks((task): Outcome[] => {
  const { evaluatorData, setup: sent, trials, isBrief } = task as Task;
  if (evaluatorData) evaluator = unpack(evaluatorData);
  if (sent) setup = { ...sent, view: { ...sent.view, edition: evaluator.edition, words: evaluator.words } };
  if (isBrief) postponeIndexing(evaluator);
  const end = performance.now() + TASK_MS;
  const outcomes: Outcome[] = [];
  while (outcomes.length < trials.length && performance.now() < end)
    outcomes.push(finish(runTrial(evaluator, setup, trials[outcomes.length])));
  return outcomes;
});
