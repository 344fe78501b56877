import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { COMMON_TEXT } from '../../../messages/page/common';
import { KIND_NAMES } from '../../../messages/page/saving';
import { EDITION_NAMES } from '../../../messages/page/setup';
import { START_TEXT } from '../../../messages/page/start';
import { GAME_RECORD } from '../../../records/gcg-text';
import { botName, toldApart } from '../../../session/seats';
import { preferredEdition } from '../../app/language/preferred-edition';
import { languageFacts } from '../../app/language/wording';
import { KeepEverything } from '../../app/offline/keeping';
import { goTo, linkTo } from '../../app/routes';
import { engine } from '../../client/engine';
import { recallBlanks, recallPlayers } from '../../client/local/preferences';
import { recall } from '../../client/local/storage';
import { SHARED_ADDRESS } from '../../client/remote/requests';
import { Button, LinkButton } from '../../parts/buttons';
import { InEdition } from '../../parts/edition';
import { Choice, openAs } from '../../parts/fields';
import { FileButton, type ChosenFile } from '../../parts/file-button';
import { Banner } from '../../parts/notices';
import { Tile } from '../../parts/tile';
import { withElements } from '../../parts/with-elements';
import { chosenList } from '../lists/known-lists';
import { DevicesButton } from '../online/devices-button';
import { NotificationsButton } from '../online/notifications-button';
import { rememberRecord } from '../study/record-file';
import { SavedGames } from './saved-games';
import { useGames } from './use-games';

function TitleTiles(): JSX.Element {
  const words = START_TEXT.heroTiles.split(' ');
  const sizes = { '--longest': Math.max(...words.map(({ length }) => length)), '--letters': words.join('').length };
  return (
    <h1 aria-label={START_TEXT.wordGames} style={sizes}>
      <InEdition choice={languageFacts().edition}>
        {words.map((word) => (
          <span class="hero-word" aria-hidden="true" key={word}>
            {[...word].map((letter, place) => (
              <Tile letter={letter} key={place} />
            ))}
          </span>
        ))}
      </InEdition>
    </h1>
  );
}

function Hero(): JSX.Element {
  const [status, setStatus] = useState({ isLoading: false, problem: '' });
  const playNow = async ({ currentTarget: button }: JSX.TargetedMouseEvent<HTMLButtonElement>): Promise<void> => {
    if (status.isLoading) return;
    setStatus({ isLoading: true, problem: '' });
    try {
      const name = recall('localStorage', 'name') || recallPlayers()[0] || START_TEXT.defaultName;
      const players = toldApart([name, botName('casual')]);
      const edition = preferredEdition();
      const rules = recallBlanks() ? { blanks: edition.blanks } : {};
      const settings = { computers: [null, 'casual'] };
      const game = await engine(
        'create',
        'game',
        { edition: edition.choice, rules, players, settings },
        chosenList(edition),
      );
      if (button.isConnected) openAs('game')(game);
    } catch (error) {
      setStatus({ isLoading: false, problem: (error as Error).message });
    }
  };
  return (
    <section class="hero">
      <TitleTiles />
      <p>{START_TEXT.tagline}</p>
      <div class="buttons">
        <Button
          look="primary large"
          label={status.isLoading ? COMMON_TEXT.loadingWords : START_TEXT.playComputer}
          onClick={playNow}
        />
        <button class="large" title={START_TEXT.aboutStartGame} onClick={() => goTo('game')}>
          {START_TEXT.startGame}
        </button>
        {SHARED_ADDRESS !== undefined && (
          <button class="large" onClick={() => goTo('online')}>
            {COMMON_TEXT.playWithFriend}
          </button>
        )}
      </div>
      <Banner text={status.problem} />
    </section>
  );
}

function OpenRecord(): JSX.Element {
  const [edition, setEdition] = useState('');
  const open = (file: ChosenFile): void => {
    rememberRecord({ ...file, edition, encoding: '' });
    goTo('study');
  };
  return (
    <section class="card record">
      <h2>{START_TEXT.studyGame}</h2>
      <p>{START_TEXT.aboutStudy}</p>
      <div class="buttons">
        <FileButton label={START_TEXT.openGcgFile} kind={GAME_RECORD} onFile={open} />
        <LinkButton label={START_TEXT.myProgress} href={linkTo('progress')} />
      </div>
      <details>
        <summary>{START_TEXT.recordLanguage}</summary>
        <Choice
          label={START_TEXT.recordEdition}
          options={{ '': START_TEXT.asFileSays, ...EDITION_NAMES }}
          onChoose={setEdition}
        />
      </details>
    </section>
  );
}

export function StartScreen(): JSX.Element {
  const cards = [
    ['duplicate', KIND_NAMES.duplicate, START_TEXT.aboutDuplicate, START_TEXT.playDuplicate],
    ['find', COMMON_TEXT.wordFinder, START_TEXT.aboutFinder, START_TEXT.findPlays],
    ['words', START_TEXT.dictionary, START_TEXT.aboutDictionary, COMMON_TEXT.lookUpWords],
    ['puzzle', START_TEXT.puzzles, START_TEXT.aboutPuzzles, START_TEXT.solvePuzzle],
    ['cards', START_TEXT.wordStudy, START_TEXT.aboutWordStudy, START_TEXT.studyWords],
    ['chain', COMMON_TEXT.wordChain, START_TEXT.aboutChain, START_TEXT.playWordChain],
    ['scores', START_TEXT.atRealBoard, START_TEXT.aboutKeep, COMMON_TEXT.keepScore],
  ];
  const games = useGames();
  const hasGames = games.length > 0;
  // It keeps its key, and so its state, when the first game comes or the last one goes.
  const list = (
    <SavedGames games={games} key="games">
      <NotificationsButton />
      <DevicesButton />
    </SavedGames>
  );
  return (
    <div class={hasGames ? 'start has-games' : 'start'}>
      {hasGames && list}
      <Hero key="hero" />
      {cards.map(([route, heading, text, button]) => (
        <section class={route === 'duplicate' ? 'card wide' : 'card'} key={route}>
          <h2>{heading}</h2>
          <p>{text}</p>
          <button onClick={() => goTo(route)}>{button}</button>
        </section>
      ))}
      {!hasGames && list}
      <OpenRecord key="record" />
      <div class="links foot">
        <LinkButton look="quiet" label={COMMON_TEXT.wordLists} href={linkTo('lists')} />
        <KeepEverything />
      </div>
      <p class="credits">
        {withElements(START_TEXT.sources, {
          credits: (
            <a href="credits.txt" hreflang="en">
              {START_TEXT.credits}
            </a>
          ),
        })}
      </p>
    </div>
  );
}
