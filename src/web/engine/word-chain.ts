// The word chain, as the worker offers it to the page. Its clocks run, so the worker holds each one that is open.
import { builtInRange, packsFor } from '../../chain/built-in-ranges';
import { chooseWord, type ChainLevel } from '../../chain/choose-word';
import { readChain, type SavedChain } from '../../chain/saved-chain';
import { WordChain } from '../../chain/word-chain';
import { ScrabbleError } from '../../support/errors';
import { viewOfChain, type ChainView } from '../../session/chain-view';
import { chainSeats } from '../../session/seats';
import { load } from '../../editions/packs';

export interface ChainRules {
  range: string[];
  scoring: 'length' | 'letters';
  turnSeconds: number;
  sessionMinutes: number;
  deadEnds: boolean;
}

export interface ChainSetup extends ChainRules {
  names: string[];
  computers: (ChainLevel | null)[];
}

export interface LocalChain extends ChainView {
  /** The saved chain's text, with the computers' seats added. */
  save: string;
  levels: (ChainLevel | null)[];
}

export type ChainAction = { word: string } | 'computer' | 'resign' | 'finish';

interface OpenChain {
  chain: WordChain;
  computers: (ChainLevel | null)[];
}

/** By the name that the page gave each visit. One that is still loading is null. */
const visits = new Map<string, OpenChain | null>();

function playing(visit: string): OpenChain {
  const open = visits.get(visit);
  if (!open) throw new ScrabbleError('GAME_OVER', 'This word chain is not open.');
  return open;
}

function viewOf({ chain, computers }: OpenChain): LocalChain {
  return { ...viewOfChain(chain), save: JSON.stringify({ ...chain.toJSON(), computers }), levels: computers };
}

/** Everything is fetched before a clock starts, and only what these ranges and players need. */
async function loadFor(ranges: readonly string[], levels: readonly unknown[]): Promise<void> {
  const editions = ranges.flatMap((name) => builtInRange(name).range.spelledIn ?? []);
  const packs = [...packsFor(ranges), ...(levels.some(Boolean) ? (['vocabulary'] as const) : [])];
  await Promise.all((editions.length > 0 ? editions : ['english']).map((edition) => load(packs, { edition })));
}

export async function newChain({ names, computers, ...rules }: ChainSetup): Promise<LocalChain> {
  await loadFor(rules.range, computers);
  return viewOf({ chain: new WordChain({ players: names, ...rules }), computers });
}

export async function openChain(visit: string, save: string): Promise<LocalChain> {
  visits.set(visit, null);
  const { ranges } = readChain(save);
  const computers = chainSeats(JSON.parse(save) as SavedChain);
  await loadFor(
    ranges.map(({ name }) => name),
    computers,
  );
  const open = { chain: WordChain.fromJSON(save), computers };
  if (visits.has(visit)) visits.set(visit, open);
  return viewOf(open);
}

export function viewChain(visit: string): LocalChain {
  return viewOf(playing(visit));
}

export function closeChain(visit: string): void {
  visits.delete(visit);
}

/** `seat` is whose turn the page thought it was, so that a word that comes too late is not played for the next. */
export function actInChain(visit: string, seat: number, action: ChainAction): LocalChain {
  const { chain, computers } = playing(visit);
  if (chain.result) return viewChain(visit);
  if (action === 'finish') chain.finish();
  else if (chain.turn !== seat) return viewChain(visit);
  else if (action === 'resign') chain.resign();
  else {
    const word = action === 'computer' ? chooseWord(chain, { level: computers[seat] ?? undefined }) : action.word;
    if (word === null) chain.resign();
    else chain.play(word);
  }
  return viewChain(visit);
}
