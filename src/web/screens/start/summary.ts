// A glance at a stored game, for the list of them. Only opening it checks it properly.
import { openSave } from '../../../game/play/saved-game';
import { toldApart } from '../../../session/seats';
import { plural } from '../../../support/errors';
import { attempt, type Kind, type Slot } from '../../client/local/storage';

export interface Summary {
  title: string;
  detail: string;
  startedAt: number;
}

/** What the saves of every kind, and a hosted game's ticket, may have. */
interface Glance {
  players: { name: string; score?: number }[];
  moves?: unknown[];
  entries?: object[];
  words?: { player: number; score: number }[];
  edition?: string | { name: string };
  result?: object | null;
  isOver?: boolean;
  startedAt?: number;
}

const KINDS: Record<Kind, string> = {
  game: 'Board game',
  chain: 'Word chain',
  scores: 'Score sheet',
  online: 'With friends',
};

function isFinished(kind: Kind, text: string, { entries, result, isOver }: Glance): boolean {
  if (kind === 'game') return openSave(text).state.result !== null;
  return Boolean(isOver ?? result ?? entries?.some((entry) => 'leftovers' in entry));
}

function summarize({ kind, madeAt }: Slot, text: string): Summary {
  const save = JSON.parse(text) as Glance;
  const { players, words, moves = save.entries?.filter((entry) => 'move' in entry), startedAt = madeAt } = save;
  const scoreOf = (seat: number): number | undefined =>
    players[seat].score ?? words?.reduce((sum, { player, score }) => sum + (player === seat ? score : 0), 0);
  const edition = typeof save.edition === 'object' ? save.edition.name : save.edition;
  const parts = [
    `${KINDS[kind]}${edition && edition !== 'english' ? ` (${edition})` : ''}`,
    moves ? plural(moves.length, 'move') : words && plural(words.length, 'word'),
    isFinished(kind, text, save) ? 'finished' : 'in progress',
    startedAt > 0 && new Date(startedAt).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' }),
  ];
  const title = toldApart(players.map(({ name }) => name)).map((name, seat) => `${name} ${scoreOf(seat) ?? ''}`.trim());
  return { title: title.join(' · '), detail: parts.filter(Boolean).join(', '), startedAt };
}

/** Telling whether a game is over means playing it through, which is done once for each text. */
const known = new Map<string, { text: string; summary: Summary }>();

export function summaryOf(slot: Slot): Summary {
  const text = slot.read() ?? '';
  const last = known.get(slot.kind + slot.id);
  if (last?.text === text) return last.summary;
  const damaged = {
    title: 'A damaged save',
    detail: `${KINDS[slot.kind]}, which cannot be opened`,
    startedAt: slot.madeAt,
  };
  const summary = attempt(() => summarize(slot, text)) ?? damaged;
  known.set(slot.kind + slot.id, { text, summary });
  return summary;
}
