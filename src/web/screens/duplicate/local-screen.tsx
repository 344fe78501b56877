// A game of duplicate that is kept in this browser.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { editionOf } from '../../../editions/edition';
import { COMMON_TEXT } from '../../../messages/page/common';
import { DUPLICATE_TEXT } from '../../../messages/page/duplicate';
import { GAME_TEXT } from '../../../messages/page/game';
import { ARBITER_TEXT } from '../../../messages/page/room';
import type { DuplicateAction, SeatedDuplicateView } from '../../../session/kinds/duplicate';
import { linkTo } from '../../app/routes';
import { engine } from '../../client/engine';
import { useLocalGame, type LocalGame } from '../../client/local/use-local-game';
import { sharedLink } from '../../client/remote/requests';
import { Button, LinkButton } from '../../parts/buttons';
import { CopyField } from '../../parts/copy-field';
import { writeEdition } from '../../parts/edition-text';
import { Waiting } from '../../parts/notices';
import { useAnswer } from '../../parts/use-answer';
import { ConfirmEnd } from './arbiter/confirm-end';
import { SheetButtons } from './arbiter/sheet-buttons';
import { ClubScreen } from './club-screen';
import { RoundScreen } from './round-screen';
import { queryFor, SAME_GAME } from './same-game';

function Afterwards({ view }: { view: SeatedDuplicateView }): JSX.Element {
  const missed = view.rounds.filter(({ top, slip }) => (slip?.score ?? 0) < top.score);
  const words = missed.map(({ top }) => encodeURIComponent(top.word.toUpperCase())).join();
  const edition = encodeURIComponent(writeEdition(editionOf(view.edition)));
  return (
    <div class="buttons">
      {missed.length > 0 && (
        <>
          <LinkButton look="primary" label={DUPLICATE_TEXT.solveMissed} href={linkTo('puzzle', 'mine')} />
          <LinkButton label={DUPLICATE_TEXT.studyMissed} href={linkTo('cards', 'add', edition, words)} />
        </>
      )}
      <LinkButton label={COMMON_TEXT.newGame} href={linkTo('duplicate')} />
    </div>
  );
}

function SoloScreen(game: LocalGame<DuplicateAction, SeatedDuplicateView>): JSX.Element {
  const { id, save, view, act } = game;
  const { round, phase } = view;
  const [isEnding, setEnding] = useState(false);
  const { value: query } = useAnswer(id, async () => queryFor(await engine('outline', save)));
  const tools = (
    <>
      {phase === 'running' && view.timeLeft !== null && (
        <Button look="quiet" label={GAME_TEXT.pause} onClick={() => act({ round, pause: true })} />
      )}
      <SheetButtons view={view} />
      {phase !== 'over' && <Button look="quiet" label={ARBITER_TEXT.end} onClick={() => setEnding(true)} />}
    </>
  );
  return (
    <RoundScreen
      {...game}
      onStart={() => act({ round, start: true })}
      tools={tools}
      afterwards={<Afterwards view={view} />}
    >
      {query && phase !== 'running' && view.seed !== undefined && !view.arbiter?.isFromSheet && (
        <section class="card">
          <CopyField
            label={DUPLICATE_TEXT.sameGame}
            text={sharedLink('duplicate', SAME_GAME, query)}
            button={COMMON_TEXT.copyLink}
          />
        </section>
      )}
      {isEnding && <ConfirmEnd act={act} onClose={() => setEnding(false)} />}
    </RoundScreen>
  );
}

export function LocalDuplicateScreen({ id }: { id: string }): JSX.Element {
  const { game, failure } = useLocalGame<DuplicateAction, SeatedDuplicateView>('duplicate', id);
  if (!game) return <Waiting problem={failure} />;
  return game.levels.length > 1 ? <ClubScreen {...game} /> : <SoloScreen {...game} />;
}
