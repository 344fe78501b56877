// Asks the cards that are due, and saves after each.
import { symbolsOf, withoutBrackets } from '../../editions/alphabet';
import { offlineMeaning } from '../../meanings/definitions';
import { STUDY } from '../../messages/terminal-cards';
import { describeTiles } from '../../records/describe';
import { quote } from '../../support/errors';
import {
  answerUnlessRemoved,
  BATCH_SIZE,
  dueAmong,
  questionFor,
  withGuesses,
  type Question,
} from '../../training/cards/sitting';
import type { CardResult } from '../../training/cards/word-study';
import type { Dictionary } from '../../words/dictionary';
import type { StudyFile } from '../files/study-file';
import { colors, print, SCREEN_WIDTH } from '../terminal/output';
import type { Prompt } from '../terminal/prompt';
import { fit, table } from '../terminal/text';

const NARROWEST_MEANING = 24;
const SLIPS_SHOWN = 3;

/** The words that were typed, or null if the input ended first. */
async function ask(
  prompt: Prompt,
  { edition }: Dictionary,
  { alphagram, answers }: Question,
): Promise<string[] | null> {
  const isAnswer = (guess: string): boolean => answers.some(({ word }) => word === guess);
  let typed: string[] = [];
  for (let found = 0; found < answers.length; found = typed.filter(isAnswer).length) {
    const line = await prompt.ask(STUDY.prompt({ found, count: answers.length }));
    if (line === null) return null;
    if (line === '') break;
    const { guesses, slips } = withGuesses(edition.alphabet, alphagram, typed, line);
    const phonies = guesses.slice(typed.length).filter((guess) => !isAnswer(guess));
    print(slips.slice(0, SLIPS_SHOWN).map((word) => colors.yellow(STUDY.slip({ word: quote(word) }))));
    print(phonies.map((word) => colors.red(STUDY.notAWord({ word: withoutBrackets(word) }))));
    typed = guesses;
  }
  return typed;
}

function answerLines({ edition }: Dictionary, { answers }: Question, { right, missed }: CardResult): string[] {
  const rows = answers.map(({ word, front, back }) => [
    missed.includes(word) ? STUDY.missedMark : '',
    describeTiles(front).toLowerCase(),
    withoutBrackets(word),
    describeTiles(back).toLowerCase(),
  ]);
  const lines = table(rows, 'lrll');
  const width = Math.max(...lines.map((line) => line.length));
  const room = Math.max(NARROWEST_MEANING, (process.stdout.columns || SCREEN_WIDTH) - width - 3);
  const meaningAt = (at: number): string =>
    (edition.language === 'english' && offlineMeaning(answers[at].word.toLowerCase())) || '';
  return [
    right ? colors.green(STUDY.right) : colors.red(STUDY.missed),
    ...lines.map((line, at) => `${line.padEnd(width)}  ${colors.dim(fit(meaningAt(at), room))}`.trimEnd()),
  ];
}

/** With `chosen`, it asks only the cards of those words. */
export async function studyLoop(
  prompt: Prompt,
  file: StudyFile,
  dictionary: Dictionary,
  chosen?: readonly string[],
): Promise<void> {
  const results: CardResult[] = [];
  const summary = (): string[] =>
    results.length > 0
      ? [STUDY.summary({ right: results.filter(({ right }) => right).length, count: results.length })]
      : [];
  for (;;) {
    const all = file.read().due();
    const due = dueAmong(dictionary.edition.alphabet, all, chosen);
    if (due.length === 0)
      return print(['', ...summary(), all.length > 0 ? STUDY.restDue({ count: all.length }) : STUDY.noneDue]);
    if (results.length === 0) print(STUDY.instructions);
    for (const [at, alphagram] of due.slice(0, BATCH_SIZE).entries()) {
      const question = questionFor(dictionary, alphagram);
      const tiles = colors.bold(symbolsOf(alphagram).join(' '));
      print(['', STUDY.question({ tiles, count: question.answers.length, left: due.length - at })]);
      const words = await ask(prompt, dictionary, question);
      if (words === null) return print(summary());
      const result = await file.change((study) => answerUnlessRemoved(study, alphagram, words));
      if (result) results.push(result);
      print(result ? answerLines(dictionary, question, result) : STUDY.removedMeanwhile);
    }
  }
}
