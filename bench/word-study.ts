// A large word study: opening it, and saving it after one answer as the terminal does.
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { StudyFile } from '../src/cli/files/study-file';
import { Dictionary } from '../src/words/dictionary';
import { median, report, runScripts } from './measure';

const CARDS = 50_000;
const DAY_MS = 86_400_000;

export async function benchWordStudy(): Promise<void> {
  const dictionary = new Dictionary();
  const alphagrams = [7, 8].flatMap((length) => dictionary.alphagrams({ length })).slice(0, CARDS);
  const daysAgo = (days: number): number => Date.now() - days * DAY_MS;
  const cards = alphagrams.map(({ alphagram }, at) => ({
    alphagram,
    due: daysAgo(1 + (at % 50)),
    right: [400, 398, 380, 340, 200].map(daysAgo),
    wrong: [daysAgo(401)],
  }));
  const folder = mkdtempSync(join(tmpdir(), 'scrabble-kit-'));
  const path = join(folder, 'study.json');
  writeFileSync(path, JSON.stringify({ format: 'scrabble-kit/study', version: 1, edition: 'english', cards }));
  report('50,000 cards of six answers each', statSync(path).size / 2 ** 20, 'MB');

  const library = `require(${JSON.stringify(resolve('dist/scrabble.js'))})`;
  const open = `${library}.WordStudy.fromJSON(fs.readFileSync(${JSON.stringify(path)}, 'utf8'))`;
  const [opened, listed] = runScripts([open, `${open}.due()`], 5);
  report('Start Node and open them', opened.milliseconds, 'ms', 1000);
  report('The same, and list them when all are due', listed.milliseconds, 'ms', 1000);

  const file = new StudyFile(dictionary, path);
  const times: number[] = [];
  for (const alphagram of file.read().due().slice(0, 7)) {
    const start = performance.now();
    await file.change((study) => study.answer(alphagram, []));
    times.push(performance.now() - start);
  }
  report('Answer one, and save', median(times), 'ms');
  rmSync(folder, { recursive: true });
}
