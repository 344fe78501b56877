// The program of an analysis worker, in Node and in a browser.
import { serveTasks } from '#platform';
import { editionOf } from '../../editions/edition';
import { WordSet } from '../../words/word-set';
import { finish } from './budget';
import type { EvaluatorData, TaskResult, Task } from './worker-pool';
import { evaluatorFor, valuerOf, type Evaluator } from '../equity/equity';
import { runTrial } from '../simulation/trials';

function unpack({ edition: choice, graph, weights }: EvaluatorData): Evaluator {
  const edition = editionOf(choice);
  return evaluatorFor(edition, new WordSet(edition.alphabet, () => graph), valuerOf(edition, weights));
}

let evaluator: Evaluator;

serveTasks((task): TaskResult => {
  const { evaluatorData, trials: sent, first, count } = task as Task;
  if (evaluatorData) evaluator = unpack(evaluatorData);
  const start = performance.now();
  const trials = { ...sent, view: { ...sent.view, edition: evaluator.edition, words: evaluator.words } };
  const forecasts = Array.from({ length: count }, (_, at) => finish(runTrial(evaluator, trials, first + at)));
  return { forecasts, milliseconds: performance.now() - start };
});
