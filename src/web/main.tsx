import { render, type JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { GameScreen } from './board-game/game-screen';
import { GameSetupScreen } from './board-game/setup-screen';
import { ChainScreen } from './chain/chain-screen';
import { ChainSetupScreen } from './chain/setup-screen';
import { KeepScreen } from './keep/keep-screen';
import { KeepSetupScreen } from './keep/setup-screen';
import { OnlineScreen } from './online/online-screen';
import { HostSetupScreen } from './online/setup-screen';
import { InstructionsButton } from './parts/instructions';
import { linkTo, useRoute } from './routes';
import { StartScreen } from './start-screen';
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

function screenFor([name, id, detail]: string[]): JSX.Element | null {
  if (name === 'game') return id ? <GameScreen id={id} /> : <GameSetupScreen />;
  if (name === 'chain') return id ? <ChainScreen id={id} /> : <ChainSetupScreen />;
  if (name === 'scores') return id ? <KeepScreen id={id} /> : <KeepSetupScreen />;
  if (name === 'online') return id ? <OnlineScreen id={id} invite={detail} /> : <HostSetupScreen />;
  return name === 'study' ? (
    <StudyScreen gameId={id} kind={detail === 'scores' || detail === 'online' ? detail : 'game'} />
  ) : null;
}

function Page(): JSX.Element {
  const route = useRoute();
  const screen = screenFor(route);
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    scrollTo(0, 0);
    if (!main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
  }, [route.join()]);
  return (
    <>
      <header class="bar">
        <a class="brand" href={linkTo()}>
          <img src="icon.svg" alt="" width="26" height="26" /> scrabble-kit
        </a>
        {screen && <InstructionsButton class="quiet" />}
        <ThemeButton />
      </header>
      <main key={route.join()} ref={main} tabIndex={-1}>
        {screen ?? <StartScreen />}
      </main>
    </>
  );
}

keepStorageCurrent();
render(<Page />, document.getElementById('page') as HTMLElement);
