// A board game that is kept in this browser, where several people may share the screen.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { openSave } from '../../../game/play/saved-game';
import { peopleAt, sightOf } from '../../../session/privacy';
import { LIST_MISSING } from '../../../session/word-lists';
import type { LocalGame } from '../../worker/board-game';
import { engine } from '../../client/engine';
import { chosenList, describeList } from '../lists/known-lists';
import { InEdition } from '../../parts/edition';
import { Banner, Waiting } from '../../parts/notices';
import { linkTo } from '../../app/routes';
import { Slot } from '../../client/local/storage';
import { RecordButtons } from './record-buttons';
import { GameScreen } from './game-screen';
import { useGame, type OpenGame } from './use-game';

function SharedTable({ id, game, ...open }: Omit<OpenGame, 'view'> & { id: string; game: LocalGame }): JSX.Element {
  const { save, view, racks, levels } = game;
  const { act, setProblem } = open;
  // An undo comes back to the same save but not to the same object, so it covers the tiles again.
  const [uncovered, setUncovered] = useState<LocalGame | null>(null);
  const seating = { privacy: game.privacy, computers: levels, turn: view.turn, isOver: view.result !== null };
  const sight = sightOf(seating, uncovered === game);
  // Nobody gets to think for free.
  const isPaused = view.isPaused && !view.result;
  const { viewer, waitingFor } = isPaused ? { viewer: null, waitingFor: null } : sight;
  const moves = sight.seesAll ? game.events : view.moves;
  return (
    <GameScreen
      {...open}
      id={id}
      view={{ ...view, moves, player: viewer, rack: viewer === null ? null : racks[viewer] }}
      levels={levels}
      faceUp={racks.map((rack, seat) => (!isPaused && sight.sees(seat) ? rack : null))}
      people={peopleAt(seating)}
      news={game.news}
      check={(move) => engine('checkMove', save, move)}
      hint={() => engine('hint', save)}
      underBoard={
        isPaused ? (
          <button class="primary large" data-focus onClick={() => act('resume')}>
            Start the clocks again
          </button>
        ) : (
          waitingFor !== null && (
            <button class="primary large" data-focus onClick={() => setUncovered(game)}>
              Show {view.players[waitingFor].name}'s tiles
            </button>
          )
        )
      }
      tools={
        <>
          <button class="quiet" disabled={!game.canUndo} onClick={() => act('undo')}>
            Undo
          </button>
          {open.redo && (
            <button class="quiet" onClick={open.redo}>
              Redo
            </button>
          )}
          {game.allowedMs !== null && (
            <button class="quiet" onClick={() => act('pause')}>
              Pause
            </button>
          )}
          <RecordButtons id={id} view={view} getSave={() => save} onProblem={setProblem} />
        </>
      }
      afterwards={
        <>
          <a class="button primary" href={linkTo('study', id)}>
            Review the game
          </a>
          <a class="button" href={linkTo('game')}>
            New game
          </a>
        </>
      }
    />
  );
}

/** For a game whose word list is lost: it goes on with the one that new games would use. */
function ChangeList({ id }: { id: string }): JSX.Element {
  const [problem, setProblem] = useState('');
  const slot = new Slot('game', id);
  const save = slot.read() ?? '';
  const list = chosenList(openSave(save).setup.edition);
  const change = (changed: string): void => {
    slot.write(changed);
    location.reload();
  };
  return (
    <>
      <button onClick={() => engine('withList', save, list).then(change, (error: Error) => setProblem(error.message))}>
        Go on with {describeList(list)}
      </button>
      <Banner text={problem} />
    </>
  );
}

export function LocalGameScreen({ id }: { id: string }): JSX.Element {
  const { view: game, ...open } = useGame(id);
  if (!game) return <Waiting problem={open.problem}>{open.problem === LIST_MISSING && <ChangeList id={id} />}</Waiting>;
  return (
    <InEdition choice={game.view.edition}>
      <SharedTable {...open} id={id} game={game} />
    </InEdition>
  );
}
