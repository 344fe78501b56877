// Checks the page's translations, and fails if anything is wrong. docs/languages.md says how to use it.
import { parseArgs } from 'node:util';
import { TRANSLATED_LANGUAGES } from '../../src/web/app/language/languages';
import { acceptCatalog, readCatalog, readMadeFrom, type ByKey } from './catalogs';
import { pageMessages, unusedEnglish } from './english';
import { problemsIn, type Problem } from './problems';

const USAGE = `Usage: npm run messages -- [en|${TRANSLATED_LANGUAGES.join('|')}]... [--accept] [--json]
  --accept  note that the translations are made from today's English
  --json    print only the English of the messages that need work, as a catalog`;

function report(language: string, problems: readonly Problem[], english: ByKey): void {
  for (const { key, fault } of problems)
    console.log(`${language} ${key}: ${fault}${key in english ? `\n    ${english[key]}` : ''}`);
  console.log(`${language}: ${problems.length} ${problems.length === 1 ? 'problem' : 'problems'}.`);
}

async function main(): Promise<boolean> {
  const flag = { type: 'boolean' } as const;
  const { values, positionals } = parseArgs({ allowPositionals: true, options: { accept: flag, json: flag } });
  const all = ['en', ...TRANSLATED_LANGUAGES];
  // Accepting every language at once would hide stale ones that nobody has looked at.
  if (positionals.some((name) => !all.includes(name)) || ((values.accept || values.json) && positionals.length !== 1))
    throw new Error(USAGE);
  const { english, problems: ownProblems } = await pageMessages();
  const chosen = positionals.length > 0 ? positionals : all;
  const unused = chosen.includes('en') ? await unusedEnglish(english) : [];
  const counts = chosen.map((language) => {
    if (values.accept && language !== 'en') acceptCatalog(language, english);
    const problems =
      language === 'en'
        ? [...ownProblems, ...unused]
        : problemsIn(language, english, readCatalog(language), readMadeFrom(language));
    const keys = language === 'en' ? Object.keys(english) : problems.map(({ key }) => key);
    if (values.json) console.log(JSON.stringify(Object.fromEntries(keys.map((key) => [key, english[key]])), null, 2));
    else report(language, problems, english);
    return problems.length;
  });
  return counts.every((count) => count === 0);
}

main().then(
  (isSound) => (process.exitCode = isSound ? 0 : 1),
  (error: Error) => {
    console.error(error.message);
    process.exitCode = 2;
  },
);
