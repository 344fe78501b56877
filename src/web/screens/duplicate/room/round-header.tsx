// The round, how many have answered, the clock and the rack. It is sized in ems, for a host's screen or a wall.
import type { JSX } from 'preact';
import type { DuplicateView } from '../../../../game/duplicate/view';
import { say } from '../../../../messages/message';
import { ROOM_TEXT } from '../../../../messages/page/room';
import { Tile } from '../../../parts/tile';
import { RoundClock } from '../round-clock';

function LargeRack({ rack }: Pick<DuplicateView, 'rack'>): JSX.Element {
  return (
    <div class="large-rack" role="img" aria-label={ROOM_TEXT.rack({ tiles: rack.join(' ') })}>
      {rack.map((letter, place) => (
        <Tile letter={letter} key={place} />
      ))}
    </div>
  );
}

function stateOf({ phase, answered, standings: { length: count } }: DuplicateView): string {
  if (phase === 'waiting' || phase === 'over') return ROOM_TEXT.players({ count });
  return say([phase === 'paused' ? ROOM_TEXT.paused : '', ROOM_TEXT.answered({ number: answered, count })]);
}

export function RoundHeader({ view, shownAt }: { view: DuplicateView; shownAt: number }): JSX.Element {
  const { phase, round, rack } = view;
  return (
    <>
      <header class="round-header">
        <div>
          <h1>{phase === 'over' ? ROOM_TEXT.finalStandings : ROOM_TEXT.round({ number: round })}</h1>
          <p>{stateOf(view)}</p>
        </div>
        {phase !== 'waiting' && <RoundClock view={view} shownAt={shownAt} />}
      </header>
      {rack.length > 0 && <LargeRack rack={rack} />}
    </>
  );
}
