// The word chain, as the worker offers it to the page. Its clocks run, so the worker holds each one that is open.
import { builtInRange, packsFor } from '../../chain/built-in-ranges';
import { chooseWord, type ChainLevel } from '../../chain/choose-word';
import { describeChainResult, isEnglishChain } from '../../chain/describe';
import type { ChainResult, ChainWord } from '../../chain/progress';
import { readChain, type SavedChain } from '../../chain/saved-chain';
import { WordChain, type ChainPlayer } from '../../chain/word-chain';
import { ScrabbleError } from '../../support/errors';
import { chainSeats } from '../../session/seats';
import { load } from '../../editions/packs';

export interface ChainSetup {
  names: string[];
  computers: (ChainLevel | null)[];
  ranges: string[];
  scoring: 'length' | 'letters';
  turnSeconds: number;
  sessionMinutes: number;
  deadEnds: boolean;
}

export interface ChainView {
  /** The saved chain's text, with the computers' seats added. */
  save: string;
  players: (ChainPlayer & { level: ChainLevel | null })[];
  turn: number;
  words: (ChainWord & { meaning?: string })[];
  nextLetter: string | null;
  result: ChainResult | null;
  verdict: string;
  secondsLeft: number;
  turnSeconds: number | null;
  sessionSecondsLeft: number;
  ranges: string[];
  isEnglish: boolean;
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

function viewOf({ chain, computers }: OpenChain): ChainView {
  const saved = chain.toJSON();
  const { players, turn, result, nextLetter } = chain;
  return {
    save: JSON.stringify({ ...saved, computers }),
    players: players.map((player, seat) => ({ ...player, level: computers[seat] })),
    turn,
    words: chain.words.map((word) => ({ ...word, meaning: chain.describe(word.word) })),
    nextLetter,
    result,
    verdict: describeChainResult(
      { result, turn },
      players.map(({ name }) => name),
    ),
    secondsLeft: chain.timeLeft(),
    turnSeconds: saved.turnSeconds,
    isEnglish: isEnglishChain(chain),
    sessionSecondsLeft: chain.sessionTimeLeft(),
    ranges: saved.ranges.map(({ name }) => name),
  };
}

/** Everything is fetched before a clock starts, and only what these ranges and players need. */
async function loadFor(ranges: readonly string[], levels: readonly unknown[]): Promise<void> {
  const editions = ranges.flatMap((name) => builtInRange(name).range.spelledIn ?? []);
  const packs = [...packsFor(ranges), ...(levels.some(Boolean) ? (['vocabulary'] as const) : [])];
  await Promise.all((editions.length > 0 ? editions : ['english']).map((edition) => load(packs, { edition })));
}

export async function newChain({ names, computers, ranges, ...limits }: ChainSetup): Promise<ChainView> {
  await loadFor(ranges, computers);
  return viewOf({ chain: new WordChain({ players: names, range: ranges, ...limits }), computers });
}

export async function openChain(visit: string, save: string): Promise<ChainView> {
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

export function viewChain(visit: string): ChainView {
  return viewOf(playing(visit));
}

export function closeChain(visit: string): void {
  visits.delete(visit);
}

/** `seat` is whose turn the page thought it was, so that a word that comes too late is not played for the next. */
export function actInChain(visit: string, seat: number, action: ChainAction): ChainView {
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
