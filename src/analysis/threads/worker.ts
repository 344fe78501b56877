// The program of an analysis worker, in Node and in a browser.
import { serveTasks } from '#platform';
import { editionOf } from '../../editions/edition';
import { WordSet } from '../../words/word-set';
import { finish } from './budget';
import type { Kit, Reply, Task } from './worker-pool';
import { evaluatorFor, valuerOf, type Evaluator } from '../equity/equity';
import { tryOne } from '../simulation/trials';

function unpack({ edition: choice, graph, weights }: Kit): Evaluator {
  const edition = editionOf(choice);
  return evaluatorFor(edition, new WordSet(edition.alphabet, () => graph), valuerOf(edition, weights));
}

let evaluator: Evaluator;

serveTasks((task): Reply => {
  const { kit, trials, first, count } = task as Task;
  if (kit) evaluator = unpack(kit);
  const start = performance.now();
  const view = { ...trials.view, edition: evaluator.edition, words: evaluator.words };
  const prospects = Array.from({ length: count }, (_, at) =>
    finish(tryOne(evaluator, { ...trials, view }, first + at)),
  );
  return { prospects, milliseconds: performance.now() - start };
});
