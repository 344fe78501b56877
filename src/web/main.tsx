import { render, type JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { GameScreen } from './board-game/game-screen';
import { GameSetupScreen } from './board-game/setup-screen';
import { ChainScreen } from './chain/chain-screen';
import { ChainSetupScreen } from './chain/setup-screen';
import { ignoreDoubleClicks } from './double-click';
import { FinderScreen } from './finder/finder-screen';
import { keepFocus } from './focus';
import { KeepScreen } from './keep/keep-screen';
import { KeepSetupScreen } from './keep/setup-screen';
import { ListsScreen } from './lists/lists-screen';
import { LookUpScreen } from './look-up/look-up-screen';
import { workOffline } from './offline/keeping';
import { OnlineScreen } from './online/online-screen';
import { HostSetupScreen } from './online/setup-screen';
import { InstructionsButton } from './parts/instructions';
import { linkTo, useRoute } from './routes';
import { StartScreen } from './start/start-screen';
import { keepStorageCurrent, recall, remember } from './storage';
import { StudyScreen } from './study/study-screen';

function ThemeButton(): JSX.Element {
  const [chosen, setChosen] = useState(recall('localStorage', 'theme'));
  const isDark = chosen ? chosen === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  document.documentElement.dataset.theme = chosen ?? '';
  const other = isDark ? 'light' : 'dark';
  const toggle = (): void => {
    remember('localStorage', 'theme', other);
    setChosen(other);
  };
  return (
    <button class="quiet" onClick={toggle} aria-label={`Use the ${other} theme`} title={`Use the ${other} theme`}>
      <span class="theme-icon" />
    </button>
  );
}

function screenFor([name, ...rest]: string[]): JSX.Element | null {
  const [id, detail] = rest;
  if (name === 'find') return <FinderScreen address={rest.join('/')} />;
  if (name === 'words') return <LookUpScreen saved={id} />;
  if (name === 'lists') return <ListsScreen editionName={id} />;
  if (name === 'game') return id ? <GameScreen id={id} /> : <GameSetupScreen />;
  if (name === 'chain') return id ? <ChainScreen id={id} /> : <ChainSetupScreen />;
  if (name === 'scores') return id ? <KeepScreen id={id} /> : <KeepSetupScreen />;
  if (name === 'online') return id ? <OnlineScreen id={id} invite={detail} /> : <HostSetupScreen />;
  return name === 'study' ? (
    <StudyScreen gameId={id} kind={detail === 'scores' || detail === 'online' ? detail : 'game'} />
  ) : null;
}

function Page(): JSX.Element {
  const { route, visit } = useRoute();
  const screen = screenFor(route);
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    scrollTo(0, 0);
    if (!main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
  }, [visit]);
  return (
    <>
      <header class="bar">
        <a class="brand" href={linkTo()}>
          <img src="icon.svg" alt="" width="26" height="26" /> <span>scrabble-kit</span>
        </a>
        <InstructionsButton />
        <ThemeButton />
      </header>
      <main key={visit} ref={main} tabIndex={-1}>
        {screen ?? <StartScreen />}
      </main>
    </>
  );
}

keepStorageCurrent();
keepFocus();
ignoreDoubleClicks();
workOffline();
render(<Page />, document.getElementById('page') as HTMLElement);
