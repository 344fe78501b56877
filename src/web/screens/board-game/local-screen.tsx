// A board game that is kept in this browser, where several people may share the screen.
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { editionOf } from '../../../editions/edition';
import { asSeenByAll } from '../../../game/play/view';
import { COMMON_TEXT } from '../../../messages/page/common';
import { GAME_TEXT } from '../../../messages/page/game';
import { SAVING_TEXT } from '../../../messages/page/saving';
import { SESSION } from '../../../messages/session';
import type { GameAction, SharedGameView } from '../../../session/kinds/game';
import { peopleAt, sightOf } from '../../../session/privacy';
import { hasMessage } from '../../../support/errors';
import { linkTo } from '../../app/routes';
import { engine } from '../../client/engine';
import { Slot } from '../../client/local/storage';
import { useLocalGame, type LocalGame } from '../../client/local/use-local-game';
import { Button, LinkButton } from '../../parts/buttons';
import { InEdition } from '../../parts/edition';
import { Banner, Waiting } from '../../parts/notices';
import { UndoButtons } from '../../parts/undo-buttons';
import { useAnswer } from '../../parts/use-answer';
import { chosenList, describeList } from '../lists/known-lists';
import { GameScreen } from './game-screen';
import { RecordButtons } from './record-buttons';

/**
 * The button that shows a rack. Lost focus comes to the group round it, and never to the button itself, where a second
 * Enter that was meant for Undo or Challenge would press it.
 */
function Cover({ name, label, onLift }: { name: string; label: string; onLift: () => void }): JSX.Element {
  return (
    <div class="cover" role="group" aria-label={name} tabIndex={-1} data-focus>
      <Button look="primary large" label={label} onClick={onLift} />
    </div>
  );
}

function SharedScreen(game: LocalGame<GameAction, SharedGameView>): JSX.Element {
  const { id, save, view, levels, revision, act } = game;
  const [uncoveredAt, setUncoveredAt] = useState<number | null>(null);
  const seating = {
    privacy: view.privacy ?? 'mover',
    computers: levels,
    turn: view.turn,
    isOver: view.result !== null,
  };
  // The end of a game shows every rack, so with covered racks there is no going back from it.
  const isCovered = seating.privacy === 'covered';
  // A refusal or a hint can name tiles, so it must not outlast a move that was made in another tab.
  useLayoutEffect(() => game.setProblem(''), [revision]);
  const sight = sightOf(seating, uncoveredAt === revision);
  // Nobody gets to think for free.
  const isPaused = view.isPaused && !view.result;
  const { viewer, waitingFor } = isPaused ? { viewer: null, waitingFor: null } : sight;
  const faceUp = (view.racks ?? []).map((rack, seat) => (!isPaused && sight.sees(seat) ? rack : null));
  const moves = sight.seesAll ? view.moves : view.moves.map(asSeenByAll);
  return (
    <GameScreen
      {...game}
      view={{ ...view, moves, player: viewer, rack: viewer === null ? null : faceUp[viewer], racks: null }}
      faceUp={faceUp}
      people={peopleAt(seating)}
      check={(move) => engine('checkMove', save, move)}
      hint={() => engine('hint', save)}
      cover={
        isPaused ? (
          <Cover key={revision} name={GAME_TEXT.paused} label={GAME_TEXT.resume} onLift={() => act({ pause: false })} />
        ) : (
          waitingFor !== null && (
            <Cover
              key={revision}
              name={GAME_TEXT.racksCovered}
              label={GAME_TEXT.showTiles(view.players[waitingFor])}
              onLift={() => setUncoveredAt(revision)}
            />
          )
        )
      }
      resignWarning={isCovered ? GAME_TEXT.resignShowsRacks : undefined}
      tools={
        <>
          {!(isCovered && view.result) && <UndoButtons {...game} />}
          {view.clocks && !view.isPaused && !view.result && (
            <Button look="quiet" label={GAME_TEXT.pause} onClick={() => act({ pause: true })} />
          )}
          <RecordButtons id={id} view={view} getSave={() => save} onProblem={game.setProblem} />
        </>
      }
      afterwards={
        <>
          <LinkButton look="primary" label={COMMON_TEXT.reviewGame} href={linkTo('study', id)} />
          <LinkButton label={COMMON_TEXT.newGame} href={linkTo('game')} />
        </>
      }
    />
  );
}

/** For a game whose word list is lost: it goes on with the one that new games would use. */
function ChangeList({ id }: { id: string }): JSX.Element | null {
  const [problem, setProblem] = useState('');
  const slot = new Slot('game', id);
  const save = slot.read() ?? '';
  const { value: outline } = useAnswer(id, () => engine('outline', save));
  if (!outline) return null;
  const list = chosenList(editionOf(outline.edition));
  const change = async (): Promise<void> => {
    slot.write((await engine('open', save, list)).save);
    location.reload();
  };
  return (
    <>
      <Button
        label={SAVING_TEXT.goOnWith({ list: describeList(list) })}
        onClick={() => change().catch((error: Error) => setProblem(error.message))}
      />
      <Banner text={problem} />
    </>
  );
}

export function LocalGameScreen({ id }: { id: string }): JSX.Element {
  const { game, failure } = useLocalGame<GameAction, SharedGameView>('game', id);
  const lacksList = failure instanceof Error && hasMessage(failure, SESSION.listMissing);
  if (!game) return <Waiting problem={failure}>{lacksList && <ChangeList id={id} />}</Waiting>;
  return (
    <InEdition choice={game.view.edition}>
      <SharedScreen {...game} />
    </InEdition>
  );
}
