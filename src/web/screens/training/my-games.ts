// The finished games and the records that this browser has, and which player in them is the person using it.
import { editionOf } from '../../../editions/edition';
import { nameKey } from '../../../training/report/names';
import { engine } from '../../client/engine';
import { parseKeptRecord, sourceOf } from '../../client/local/kept-record';
import { allSlots, recall, remember, type Slot } from '../../client/local/storage';
import type { StudyRequest } from '../../worker/study';
import { chosenList } from '../lists/known-lists';

export interface MyGame {
  readonly kind: Slot['kind'];
  readonly id: string;
  /** A record's file name. A saved game has none. */
  readonly fileName?: string;
  readonly players: readonly string[];
  /** The players that are not computers. */
  readonly people: readonly string[];
  /** In a worker, `openForStudy` makes a game and its dictionary of this. */
  readonly request: StudyRequest;
}

type Outlined = Omit<MyGame, 'request'> & {
  source: Omit<StudyRequest, 'list'>;
  edition: Parameters<typeof editionOf>[0];
};

/** The worker plays a save through to outline it, so that is done once for each text. */
const known = new Map<string, { text: string; outlined: Outlined | 'unfinished' | 'damaged' }>();

async function outline({ kind, id }: Slot, text: string): Promise<Outlined | 'unfinished' | 'damaged'> {
  const [found] = await engine('outlines', [{ isRecord: kind === 'record', save: text }]);
  if (!found) return 'damaged';
  const { players } = found;
  if ('fileName' in found) {
    const source = sourceOf(parseKeptRecord(text));
    const edition = await engine('editionToStudy', source);
    return { kind, id, fileName: found.fileName, players, people: players, source, edition };
  }
  if (!found.isOver) return 'unfinished';
  const people = players.filter((_, seat) => !found.settings?.computers?.[seat]);
  return { kind, id, players, people, source: { source: text, options: {} }, edition: found.edition };
}

const REVIEWED: readonly Slot['kind'][] = ['game', 'scores', 'record'];

/** The oldest first. `onDamaged` hears of each one that cannot be read. Duplicate has misses, but no review. */
export async function myGames(onDamaged?: (slot: Slot) => void, { withDuplicate = false } = {}): Promise<MyGame[]> {
  const slots = allSlots().filter(({ kind }) => REVIEWED.includes(kind) || (withDuplicate && kind === 'duplicate'));
  const games: MyGame[] = [];
  for (const slot of slots.sort((a, b) => a.madeAt - b.madeAt || (a.id < b.id ? -1 : 1))) {
    const [key, text] = [`${slot.kind}:${slot.id}`, slot.read() ?? ''];
    const last = known.get(key);
    const outlined = last?.text === text ? last.outlined : await outline(slot, text);
    known.set(key, { text, outlined });
    if (outlined === 'damaged') onDamaged?.(slot);
    if (typeof outlined === 'string') continue;
    const { source, edition, ...game } = outlined;
    games.push({ ...game, request: { ...source, list: chosenList(editionOf(edition)) } });
  }
  return games;
}

export function chooseMe(name: string): void {
  remember('localStorage', 'me', name);
}

/** Each name once, however it was written. People come before computers, and then those with the most games. */
export function playersIn(games: readonly MyGame[]): { name: string; games: number }[] {
  const found = new Map<string, { name: string; games: number; isPerson: boolean }>();
  for (const { players, people } of games) {
    for (const name of players) {
      const player = found.get(nameKey(name)) ?? { name, games: 0, isPerson: false };
      found.set(nameKey(name), {
        ...player,
        games: player.games + 1,
        isPerson: player.isPerson || people.includes(name),
      });
    }
  }
  return [...found.values()].sort((a, b) => Number(b.isPerson) - Number(a.isPerson) || b.games - a.games);
}

/** The name that was picked if it is in these games, or else the likeliest. Undefined if there are no games. */
export function whoAmI(games: readonly MyGame[]): string | undefined {
  const players = playersIn(games);
  const picked = nameKey(recall('localStorage', 'me') ?? '');
  return (players.find(({ name }) => nameKey(name) === picked) ?? players.at(0))?.name;
}
