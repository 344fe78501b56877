// The English messages: which of them the page can show, and which nothing shows.
import { readdirSync } from 'node:fs';
import { PAGE_WORDINGS } from '../../src/messages/page/rewordings';
import type { ByKey } from './catalogs';
import type { Problem } from './problems';
import { usageIn } from './usage';

const PAGE = [
  'src/web/app/main.tsx',
  'src/web/screens/training/screens.tsx',
  'src/web/app/offline/service-worker.ts',
  'src/web/worker/worker.ts',
  'src/web/worker/training/worker.ts',
];
/** Its news and refusals reach the page by key. */
const SERVER = ['src/server/site.ts', 'src/server/rooms/lobby.ts', 'src/server/rooms/worker.ts'];
const OTHERS = ['src/index.ts', 'src/cli/main.ts', 'src/cli/commands/serve.ts', 'src/cli/commands/match-worker.ts'];

/** In the page's own wording, and with its own keys first. */
export async function pageMessages(): Promise<{ english: ByKey; problems: Problem[] }> {
  const [page, server] = await Promise.all([usageIn(PAGE, 'browser'), usageIn(SERVER, 'node')]);
  const english = { ...page.english, ...server.english };
  const areaOf = (key: string): string => `${key.startsWith('page.') ? 0 : 1}${key.replace(/\.[^.]+$/, '')}`;
  const keys = Object.keys(english).filter((key) => page.used.has(key) || server.used.has(key));
  keys.sort((a, b) => areaOf(a).localeCompare(areaOf(b), 'en'));
  return {
    english: Object.fromEntries(keys.map((key) => [key, PAGE_WORDINGS[key] ?? english[key]])),
    problems: [...page.early].map((key) => ({
      key,
      fault: 'read as its module loads, before the page has its language',
    })),
  };
}

/** `shown` are the page's messages. */
export async function unusedEnglish(shown: ByKey): Promise<Problem[]> {
  const catalogs = readdirSync('src/messages', { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.ts'),
  );
  const { english, used } = await usageIn([...OTHERS, ...catalogs.map((name) => `src/messages/${name}`)], 'node');
  return Object.keys(english).flatMap((key) =>
    key in shown || used.has(key) ? [] : { key, fault: 'unused: no code shows it' },
  );
}
