// A board game that is kept in this browser, where several people may share the screen.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { peopleAt, sightOf } from '../../session/privacy';
import type { LocalGame } from '../engine/board-game';
import { engine } from '../engine/client';
import { InEdition } from '../parts/edition';
import { Waiting } from '../parts/messages';
import { linkTo } from '../routes';
import { RecordButtons } from './record-buttons';
import { Table } from './table';
import { useGame, type OpenGame } from './use-game';

function SharedTable({ id, game, ...open }: Omit<OpenGame, 'view'> & { id: string; game: LocalGame }): JSX.Element {
  const { save, view, racks, levels } = game;
  const { act, setProblem } = open;
  const [uncoveredAt, setUncoveredAt] = useState('');
  const seating = { privacy: game.privacy, computers: levels, turn: view.turn, isOver: view.result !== null };
  const sight = sightOf(seating, uncoveredAt === save);
  // Nobody gets to think for free.
  const isPaused = view.isPaused && !view.result;
  const { viewer, waitingFor } = isPaused ? { viewer: null, waitingFor: null } : sight;
  const moves = sight.seesAll ? game.events : view.moves;
  return (
    <Table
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
          <button class="primary large" onClick={() => act('resume')}>
            Start the clocks again
          </button>
        ) : (
          waitingFor !== null && (
            <button class="primary large" onClick={() => setUncoveredAt(save)}>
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

export function GameScreen({ id }: { id: string }): JSX.Element {
  const { view: game, ...open } = useGame(id);
  if (!game) return <Waiting problem={open.problem} />;
  return (
    <InEdition choice={game.view.edition}>
      <SharedTable {...open} id={id} game={game} />
    </InEdition>
  );
}
