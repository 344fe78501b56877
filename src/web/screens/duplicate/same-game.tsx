// A link that gives a friend the same game: its seed, edition, word list and rules.
import type { JSX } from 'preact';
import { editionOf } from '../../../editions/edition';
import { DUPLICATE_TEXT } from '../../../messages/page/duplicate';
import { START_TEXT } from '../../../messages/page/start';
import type { NewGame, Outline } from '../../../session/kind';
import type { DuplicateTerms } from '../../../session/kinds/duplicate';
import { listIn } from '../../../session/word-lists';
import { linkTo } from '../../app/routes';
import { engine } from '../../client/engine';
import { recallPlayers } from '../../client/local/preferences';
import { allSlots, recall, Slot } from '../../client/local/storage';
import { readEdition, writeEdition } from '../../parts/edition-text';
import { Waiting } from '../../parts/notices';
import { useAnswer } from '../../parts/use-answer';
import { useUnmountSignal } from '../../parts/use-unmount-signal';
import type { ListId } from '../../worker/lists';
import { readDuplicateTerms } from './duplicate-fields';

export const SAME_GAME = 'same';

export const ownName = (): string => recall('localStorage', 'name') || recallPlayers()[0] || START_TEXT.defaultName;

function writeQuery({ seed, edition, rules }: NewGame, list: ListId): string {
  const { secondsPerRound: seconds, variant, joker, allowOffensive: offensive } = rules as DuplicateTerms;
  const fields = { edition: writeEdition(editionOf(edition)), list, seconds, joker, offensive, seed, variant };
  const given = Object.entries(fields).filter(([, value]) => value || value === 0);
  return String(new URLSearchParams(given.map(([name, value]) => [name, String(value)])));
}

export const queryFor = (outline: Outline): string => writeQuery(outline, outline.list ? listIn(outline.list) : '');

/** The variant comes last, so that a link which was cut short is refused, and does not give another game. */
function readQuery(query: string): [NewGame, ListId] {
  const fields = new URLSearchParams(query);
  const [seed, edition, list] = ['seed', 'edition', 'list'].map((name) => fields.get(name) ?? '');
  if (!/^-?\d{1,16}$/.test(seed) || !edition || !/^[\w-]{0,100}$/.test(list) || !fields.has('variant'))
    throw new Error(DUPLICATE_TEXT.badLink);
  const rules = readDuplicateTerms(fields);
  return [{ players: [ownName()], seed: Number(seed), edition: readEdition(edition).choice, rules }, list];
}

/** The game that this browser has for a link, or else a new one. */
async function slotFor(query: string): Promise<Slot> {
  const [game, list] = readQuery(query);
  const slots = allSlots().filter(({ kind }) => kind === 'duplicate');
  const outlines = await engine(
    'outlines',
    slots.map((slot) => ({ isRecord: false, save: slot.read() ?? '' })),
  );
  const wanted = writeQuery(game, list);
  const at = outlines.findIndex(
    (each) => each && !('fileName' in each) && each.players.length === 1 && queryFor(each) === wanted,
  );
  if (at !== -1) return slots[at];
  const slot = new Slot('duplicate');
  slot.write(await engine('create', 'duplicate', game, list));
  return slot;
}

export function SameGameScreen({ query }: { query: string }): JSX.Element {
  const left = useUnmountSignal();
  const { problem } = useAnswer(query, async () => {
    const { id } = await slotFor(query);
    if (!left.aborted) location.replace(linkTo('duplicate', id));
  });
  return <Waiting problem={problem} />;
}
