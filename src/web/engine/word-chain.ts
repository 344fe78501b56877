// The word chain, as the worker offers it to the page. Its clocks run, so the worker holds the one being played.
import { packsFor } from '../../chain/built-in-ranges';
import { chooseWord, CHAIN_LEVELS, type ChainLevel } from '../../chain/choose-word';
import { describeChainResult } from '../../chain/describe';
import type { ChainResult, ChainWord } from '../../chain/progress';
import { readChain } from '../../chain/saved-chain';
import { WordChain, type ChainPlayer } from '../../chain/word-chain';
import { ScrabbleError } from '../../errors';
import { load } from '../../platform/load';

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
}

export type ChainAction = { word: string } | 'computer' | 'resign' | 'finish';

let current: { chain: WordChain; levels: readonly unknown[] } | undefined;

function playing(): { chain: WordChain; computers: (ChainLevel | null)[] } {
  if (!current) throw new ScrabbleError('GAME_OVER', 'No word chain is being played.');
  const { chain, levels } = current;
  return {
    chain,
    computers: chain.players.map((_, seat) => CHAIN_LEVELS.find((level) => level === levels[seat]) ?? null),
  };
}

export function viewChain(): ChainView {
  const { chain, computers } = playing();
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
    sessionSecondsLeft: chain.sessionTimeLeft(),
    ranges: saved.ranges.map(({ name }) => name),
  };
}

/** Everything is fetched before a clock starts, and only what these ranges and players need. */
function loadFor(ranges: readonly string[], levels: readonly unknown[]): Promise<void> {
  return load([...packsFor(ranges), ...(levels.some(Boolean) ? (['vocabulary'] as const) : [])]);
}

export async function newChain({ names, computers, ranges, ...limits }: ChainSetup): Promise<ChainView> {
  await loadFor(ranges, computers);
  current = { chain: new WordChain({ players: names, range: ranges, ...limits }), levels: computers };
  return viewChain();
}

export async function openChain(save: string): Promise<ChainView> {
  const { ranges } = readChain(save);
  const { computers } = JSON.parse(save) as { computers?: unknown };
  const levels = Array.isArray(computers) ? computers : [];
  await loadFor(
    ranges.map(({ name }) => name),
    levels,
  );
  current = { chain: WordChain.fromJSON(save), levels };
  return viewChain();
}

/** `seat` is whose turn the page thought it was, so that a word that comes too late is not played for the next. */
export function actInChain(seat: number, action: ChainAction): ChainView {
  const { chain, computers } = playing();
  if (chain.result) return viewChain();
  if (action === 'finish') chain.finish();
  else if (chain.turn !== seat) return viewChain();
  else if (action === 'resign') chain.resign();
  else {
    const word = action === 'computer' ? chooseWord(chain, { level: computers[seat] ?? undefined }) : action.word;
    if (word === null) chain.resign();
    else chain.play(word);
  }
  return viewChain();
}
