import { render, type JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { COMMON_TEXT } from '../../messages/page/common';
import { keepStorageCurrent, recall, remember } from '../client/local/storage';
import { keepMyGamesCurrent } from '../client/remote/my-games';
import { InstructionsButton } from '../parts/instructions';
import { LocalGameScreen } from '../screens/board-game/local-screen';
import { GameSetupScreen } from '../screens/board-game/setup-screen';
import { LocalChainScreen } from '../screens/chain/local-screen';
import { ChainSetupScreen } from '../screens/chain/setup-screen';
import { FinderScreen } from '../screens/finder/finder-screen';
import { KeepScreen } from '../screens/keep/keep-screen';
import { KeepSetupScreen } from '../screens/keep/setup-screen';
import { AddListDialog } from '../screens/lists/add-list-dialog';
import { ListsScreen } from '../screens/lists/lists-screen';
import { LookUpScreen } from '../screens/look-up/look-up-screen';
import { DeviceScreen } from '../screens/online/device-screen';
import { OnlineScreen } from '../screens/online/online-screen';
import { HostSetupScreen } from '../screens/online/setup-screen';
import { StartScreen } from '../screens/start/start-screen';
import { keepCountCurrent } from '../screens/start/waiting-count';
import { OpenRecordScreen } from '../screens/study/open-record-screen';
import { StudyScreen } from '../screens/study/study-screen';
import { ignoreDoubleClicks } from './double-click';
import { WithDuplicate } from './duplicate-loader';
import { keepFocus } from './focus';
import { keepLanguageCurrent, useLanguage } from './language/choice';
import { LanguageButton, LanguageFailure } from './language/language-button';
import { workOffline } from './offline/keeping';
import { linkTo, useRoute } from './routes';
import { setUpMessages } from './set-up-messages';
import { TRAINING_ROUTES, TrainingScreen } from './training-loader';

function ThemeButton(): JSX.Element {
  const [chosen, setChosen] = useState(recall('localStorage', 'theme'));
  const isDark = chosen ? chosen === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  document.documentElement.dataset.theme = chosen ?? '';
  const other = isDark ? 'light' : 'dark';
  const label = isDark ? COMMON_TEXT.useLightTheme : COMMON_TEXT.useDarkTheme;
  const toggle = (): void => {
    remember('localStorage', 'theme', other);
    setChosen(other);
  };
  return (
    <button class="quiet" onClick={toggle} aria-label={label} title={label}>
      <span class="theme-icon" />
    </button>
  );
}

function screenFor([name, ...rest]: string[]): JSX.Element | null {
  const [id, detail] = rest;
  if (name === 'find') return <FinderScreen address={rest.join('/')} />;
  if (name === 'words') return <LookUpScreen saved={id} />;
  if (name === 'lists') return <ListsScreen editionName={id} />;
  if (name === 'game') return id ? <LocalGameScreen id={id} /> : <GameSetupScreen />;
  if (name === 'duplicate') return <WithDuplicate draw={(screens) => screens.screenFor(rest)} />;
  if (name === 'chain') return id ? <LocalChainScreen id={id} /> : <ChainSetupScreen />;
  if (name === 'scores') return id ? <KeepScreen id={id} /> : <KeepSetupScreen />;
  if (name === 'device') return <DeviceScreen offered={id} />;
  if (name === 'online') return id ? <OnlineScreen id={id} invite={detail} display={rest[2]} /> : <HostSetupScreen />;
  if (name === 'room') return <WithDuplicate draw={({ RoomSetupScreen }) => <RoomSetupScreen />} />;
  if (TRAINING_ROUTES.includes(name)) return <TrainingScreen route={[name, ...rest]} />;
  if (name !== 'study') return null;
  const kind = detail === 'scores' || detail === 'online' || detail === 'record' ? detail : 'game';
  return id ? <StudyScreen gameId={id} kind={kind} /> : <OpenRecordScreen />;
}

function Page(): JSX.Element {
  const { route, visit } = useRoute();
  useLanguage();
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
          <img src="icon.svg" alt="" width="26" height="26" /> <span>{COMMON_TEXT.brand}</span>
        </a>
        <InstructionsButton />
        <LanguageButton />
        <ThemeButton />
      </header>
      <LanguageFailure />
      <main key={visit} ref={main} tabIndex={-1}>
        {screen ?? <StartScreen />}
        <AddListDialog />
      </main>
    </>
  );
}

setUpMessages();
keepStorageCurrent();
keepFocus();
ignoreDoubleClicks();
const root = document.getElementById('page') as HTMLElement;
root.replaceChildren();
void keepLanguageCurrent().then(() => {
  keepCountCurrent();
  keepMyGamesCurrent();
  workOffline();
  render(<Page />, root);
});
