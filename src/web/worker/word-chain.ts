// The word chain, as the worker offers it to the page. Its clocks run, so the worker holds each one that is open.
import { builtInRange, packsFor } from '../../chain/built-in-ranges';
import { chooseWord, hintFor, type ChainLevel } from '../../chain/choose-word';
import { readChain, type SavedChain } from '../../chain/saved-chain';
import { WordChain } from '../../chain/word-chain';
import { ScrabbleError } from '../../support/errors';
import { viewOfChain, type ChainView } from '../../session/chain-view';
import { chainSeats, othersMayAllow } from '../../session/seats';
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

/** A word that was refused, with what can be done about it. */
export interface RefusedWord {
  word: string;
  message: string;
  suggestion?: string;
  canAllow: boolean;
}

export type ChainAction = { word: string } | { allowed: string } | 'computer' | 'resign' | 'finish';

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

/** Everything is fetched before a clock starts, and only what these ranges need. Hints need the vocabulary. */
async function loadFor(ranges: readonly string[]): Promise<void> {
  const editions = ranges.flatMap((name) => builtInRange(name).range.spelledIn ?? []);
  const packs = [...packsFor(ranges), 'vocabulary' as const];
  await Promise.all((editions.length > 0 ? editions : ['english']).map((edition) => load(packs, { edition })));
}

export async function newChain({ names, computers, ...rules }: ChainSetup): Promise<LocalChain> {
  await loadFor(rules.range);
  return viewOf({ chain: new WordChain({ players: names, ...rules }), computers });
}

/** A new chain with a save's players and settings. */
export function chainAgain(save: string): Promise<LocalChain> {
  const { players, ranges, scoring, turnSeconds, sessionMinutes, deadEnds } = readChain(save);
  return newChain({
    names: players.map(({ name }) => name),
    computers: chainSeats(JSON.parse(save) as SavedChain),
    range: ranges.map(({ name }) => name),
    scoring: scoring as ChainRules['scoring'],
    turnSeconds: turnSeconds ?? 0,
    sessionMinutes: sessionMinutes ?? 0,
    deadEnds,
  });
}

export async function openChain(visit: string, save: string): Promise<LocalChain> {
  visits.set(visit, null);
  const { ranges } = readChain(save);
  const computers = chainSeats(JSON.parse(save) as SavedChain);
  await loadFor(ranges.map(({ name }) => name));
  const open = { chain: WordChain.fromJSON(save), computers };
  if (visits.has(visit)) visits.set(visit, open);
  return viewOf(open);
}

export function viewChain(visit: string): LocalChain {
  return viewOf(playing(visit));
}

export function chainHint(visit: string): string | null {
  return hintFor(playing(visit).chain);
}

export function closeChain(visit: string): void {
  visits.delete(visit);
}

/** `seat` is whose turn the page thought it was, so that a word that comes too late is not played for the next. */
export function actInChain(visit: string, seat: number, action: ChainAction): LocalChain | RefusedWord {
  const { chain, computers } = playing(visit);
  if (chain.result) return viewChain(visit);
  if (action === 'finish') chain.finish();
  else if (chain.turn !== seat) return viewChain(visit);
  else if (action === 'resign') chain.resign();
  else if (action === 'computer') {
    const word = chooseWord(chain, { level: computers[seat] ?? undefined });
    if (word === null) chain.resign();
    else chain.play(word);
  } else if ('allowed' in action) chain.allow(action.allowed);
  else {
    const { word } = action;
    const verdict = chain.check(word);
    if (!verdict.ok) return { ...verdict, word, canAllow: othersMayAllow(chain, computers, seat, word) };
    chain.play(word);
  }
  return viewChain(visit);
}
