import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Edition } from '../editions/edition';
import { plural } from '../support/errors';
import { GAME_RECORD } from '../records/parse-gcg';
import { requireSize } from '../support/text-file';
import { SHARED_ADDRESS } from './online/server';
import { ticketFor } from './online/tickets';
import { Confirm } from './parts/dialog';
import { editionLabel } from './parts/edition-choice';
import { Field } from './parts/fields';
import { InstructionsButton } from './parts/instructions';
import { Tile } from './parts/tile';
import { goTo, linkTo } from './routes';
import { allSlots, attempt, type Slot } from './storage';
import { rememberRecord } from './study/record-file';
import { useStorage } from './use-storage';

/** A glance at a save. Only opening it checks it properly. */
function summaryOf(slot: Slot): { title: string; detail: string } {
  const kind = { game: 'Board game', chain: 'Word chain', scores: 'Score sheet', online: 'With friends' }[slot.kind];
  const summary = attempt(() => {
    const save = JSON.parse(slot.read() ?? '') as {
      players: { name: string; score?: number }[];
      moves?: unknown[];
      entries?: unknown[];
      words?: unknown[];
      edition?: string | { name: string };
    };
    const moves = save.moves ?? save.entries;
    const [count, noun] = moves ? [moves.length, 'move'] : [save.words?.length ?? 0, 'word'];
    const title = save.players.map(({ name, score }) => `${name} ${score ?? ''}`.trim()).join(' · ');
    if (slot.kind === 'online') return { title, detail: kind };
    const edition = typeof save.edition === 'object' ? save.edition.name : save.edition;
    return {
      title,
      detail: `${kind}${edition && edition !== 'english' ? ` (${edition})` : ''}, ${plural(count, noun)}`,
    };
  });
  return summary ?? { title: 'A damaged save', detail: `${kind}, which cannot be opened` };
}

function SavedGames(): JSX.Element | null {
  const [doomed, setDoomed] = useState<Slot | null>(null);
  useStorage();
  const slots = allSlots().filter(({ kind, id }) => kind !== 'online' || ticketFor(id).players);
  if (slots.length === 0) return null;
  return (
    <section class="card saved">
      <h2>Your games</h2>
      <ul>
        {slots.map((slot) => {
          const { title, detail } = summaryOf(slot);
          return (
            <li key={slot.id}>
              <a href={linkTo(slot.kind, slot.id)}>
                <strong>{title}</strong> <small>{detail}</small>
                {slot.isUnsaved && <small class="problem">Not saved: storage is full or switched off</small>}
              </a>
              <button class="quiet" aria-label={`Delete ${title}`} onClick={() => setDoomed(slot)}>
                Delete
              </button>
            </li>
          );
        })}
      </ul>
      {doomed && (
        <Confirm
          question={
            doomed.kind === 'online' ? 'Give up your seat in this game for good?' : 'Delete this game for good?'
          }
          yes="Delete"
          onYes={() => doomed.remove()}
          onClose={() => setDoomed(null)}
        />
      )}
    </section>
  );
}

function OpenRecord(): JSX.Element {
  const [edition, setEdition] = useState('');
  const [problem, setProblem] = useState('');
  const open = async (file: File | undefined): Promise<void> => {
    if (!file) return;
    try {
      requireSize(file.size, GAME_RECORD);
      rememberRecord(new Uint8Array(await file.arrayBuffer()), edition);
      goTo('study');
    } catch (error) {
      setProblem((error as Error).message);
    }
  };
  return (
    <section class="card">
      <h2>Study a game</h2>
      <p>Step through a game record, and see where points were missed.</p>
      <label class="button">
        Open a GCG file
        <input class="visually-hidden" type="file" onChange={(event) => open(event.currentTarget.files?.[0])} />
      </label>
      <details>
        <summary>If the file does not name its language</summary>
        <Field label="The record's edition">
          {(id) => (
            <select id={id} onChange={(event) => setEdition(event.currentTarget.value)}>
              <option value="">As the file says</option>
              {Edition.names.map((name) => (
                <option value={name} key={name}>
                  {editionLabel(name)}
                </option>
              ))}
            </select>
          )}
        </Field>
      </details>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </section>
  );
}

export function StartScreen(): JSX.Element {
  return (
    <div class="start">
      <section class="hero">
        <h1 aria-label="Word games">
          {['WORD', 'GAMES'].map((word) => (
            <span class="hero-word" aria-hidden="true" key={word}>
              {[...word].map((letter) => (
                <Tile letter={letter} key={letter} />
              ))}
            </span>
          ))}
        </h1>
        <p>The crossword board game, with friends or against the computer.</p>
        <div class="buttons">
          <button class="primary large" onClick={() => goTo('game')}>
            Start Game
          </button>
          {SHARED_ADDRESS !== undefined && (
            <button class="large" onClick={() => goTo('online')}>
              Play with a friend
            </button>
          )}
          <InstructionsButton class="large" />
        </div>
      </section>
      <section class="card">
        <h2>Word chain</h2>
        <p>Each word starts where the last one ended. Think fast: the clock is running.</p>
        <button onClick={() => goTo('chain')}>Play Word Chain</button>
      </section>
      <section class="card">
        <h2>At a real board</h2>
        <p>Enter each play as it is laid, and see its score and the totals.</p>
        <button onClick={() => goTo('scores')}>Keep score</button>
      </section>
      <OpenRecord />
      <SavedGames />
      <p class="credits">
        Words and meanings from SCOWL, WordNet, CMU, OpenTaal, SJP.PL and others; cities from SimpleMaps (CC BY 4.0).{' '}
        <a href="credits.txt">Credits</a>. Not affiliated with Hasbro or Mattel.
      </p>
    </div>
  );
}
