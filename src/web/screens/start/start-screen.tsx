import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Edition, ENGLISH } from '../../../editions/edition';
import { GAME_RECORD } from '../../../records/gcg-text';
import { botName } from '../../../session/seats';
import { engine } from '../../client/engine';
import { chosenList } from '../lists/known-lists';
import { KeepEverything } from '../../app/offline/keeping';
import { SHARED_ADDRESS } from '../../client/remote/requests';
import { editionLabel } from '../../parts/edition-choice';
import { Field, openAs } from '../../parts/fields';
import { FileButton, type ChosenFile } from '../../parts/file-button';
import { Banner } from '../../parts/notices';
import { Tile } from '../../parts/tile';
import { goTo, linkTo } from '../../app/routes';
import { rememberRecord } from '../study/record-file';
import { SavedGames } from './saved-games';

const PLACES = [
  {
    route: 'find',
    heading: 'Word finder',
    text: 'The best plays on any board, and their chances.',
    button: 'Find plays',
  },
  { route: 'words', heading: 'Dictionary', text: 'Meanings, hooks, anagrams and patterns.', button: 'Look up words' },
  {
    route: 'chain',
    heading: 'Word chain',
    text: 'Each word starts where the last one ended.',
    button: 'Play Word Chain',
  },
  { route: 'scores', heading: 'At a real board', text: 'Enter each play, and see the totals.', button: 'Keep score' },
];

function Hero(): JSX.Element {
  const [status, setStatus] = useState({ isLoading: false, problem: '' });
  const playNow = async ({ currentTarget: button }: JSX.TargetedMouseEvent<HTMLButtonElement>): Promise<void> => {
    if (status.isLoading) return;
    setStatus({ isLoading: true, problem: '' });
    try {
      const terms = { edition: ENGLISH.choice, list: chosenList(ENGLISH), rules: 'home', club: {} } as const;
      const game = await engine('newGame', {
        ...terms,
        names: ['Player', botName('casual')],
        computers: [null, 'casual'],
        racks: 'mover',
      });
      if (button.isConnected) openAs('game')(game);
    } catch (error) {
      setStatus({ isLoading: false, problem: (error as Error).message });
    }
  };
  return (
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
        <button class="primary large" onClick={playNow}>
          {status.isLoading ? 'Loading the words…' : 'Play the computer'}
        </button>
        <button class="large" title="Choose the players, the language and the rules" onClick={() => goTo('game')}>
          Start Game
        </button>
        {SHARED_ADDRESS !== undefined && (
          <button class="large" onClick={() => goTo('online')}>
            Play with a friend
          </button>
        )}
      </div>
      <Banner text={status.problem} />
    </section>
  );
}

function OpenRecord(): JSX.Element {
  const [edition, setEdition] = useState('');
  const open = ({ bytes }: ChosenFile): void => {
    rememberRecord(bytes, edition);
    goTo('study');
  };
  return (
    <section class="card record">
      <h2>Study a game</h2>
      <p>Step through a game record, and see where it was won.</p>
      <FileButton label="Open a GCG file" kind={GAME_RECORD} onFile={open} />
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
    </section>
  );
}

export function StartScreen(): JSX.Element {
  return (
    <div class="start">
      <Hero />
      {PLACES.map(({ route, heading, text, button }) => (
        <section class="card" key={route}>
          <h2>{heading}</h2>
          <p>{text}</p>
          <button onClick={() => goTo(route)}>{button}</button>
        </section>
      ))}
      <SavedGames />
      <OpenRecord />
      <div class="links foot">
        <a class="button quiet" href={linkTo('lists')}>
          Word lists
        </a>
        <KeepEverything />
      </div>
      <p class="credits">
        Words and meanings from SCOWL, WordNet, Webster's 1913, CMU, OpenTaal, SJP.PL and others; cities from SimpleMaps
        (CC BY 4.0). <a href="credits.txt">Credits</a>. Not affiliated with Hasbro or Mattel.
      </p>
    </div>
  );
}
