// The program of an analysis worker, in Node and in a browser.
import { serveTasks } from '#platform';
import { editionOf } from '../editions/edition';
import { WordSet } from '../words/word-set';
import { finish } from './budget';
import type { Kit, Reply, Task } from './crew';
import { judgementFor, valuerOf, type Judgement } from './equity';
import { tryOne } from './trials';

function unpack({ edition: choice, graph, weights }: Kit): Judgement {
  const edition = editionOf(choice);
  return judgementFor(edition, new WordSet(edition.alphabet, () => graph), valuerOf(edition, weights));
}

let judgement: Judgement;

serveTasks((task): Reply => {
  const { kit, trials, first, count } = task as Task;
  if (kit) judgement = unpack(kit);
  const start = performance.now();
  const view = { ...trials.view, edition: judgement.edition, words: judgement.words };
  const prospects = Array.from({ length: count }, (_, at) =>
    finish(tryOne(judgement, { ...trials, view }, first + at)),
  );
  return { prospects, milliseconds: performance.now() - start };
});
