import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { PROGRESS_TEXT } from '../../../../messages/page/progress';
import { printable } from '../../../../support/errors';
import { Choice } from '../../../parts/fields';
import { Waiting } from '../../../parts/notices';
import { useAnswer } from '../../../parts/use-answer';
import { chooseMe, myGames, playersIn, whoAmI, type MyGame } from '../my-games';
import { OpenRecords } from './open-records';
import { PlayerReport } from './player-report';
import { Problems } from './problems';
import { useReport } from './use-report';

/** A file's names can be of any length. */
const LONGEST_SHOWN = 60;

async function findGames(): Promise<{ games: MyGame[]; damaged: number }> {
  let damaged = 0;
  const games = await myGames(() => damaged++);
  return { games, damaged };
}

function Findings({ games: all, me }: { games: readonly MyGame[]; me: string }): JSX.Element {
  const { done, total, player, games, skipped, problem } = useReport(all, me);
  if (problem) return <Waiting problem={problem} />;
  return (
    <>
      {done < total && (
        <label class="card">
          {PROGRESS_TEXT.judging({ number: done + 1, count: total })}
          <progress value={done} max={total} />
        </label>
      )}
      {done === total && <Problems problems={skipped} />}
      {player && <PlayerReport player={player} games={games} />}
    </>
  );
}

export function ProgressScreen(): JSX.Element {
  const { value, problem, retry } = useAnswer(null, findGames);
  const [, redraw] = useState('');
  if (!value) return <Waiting problem={problem} />;

  const { games, damaged } = value;
  const me = whoAmI(games);
  const options = new Map(
    playersIn(games).map(({ name, games: count }) => [
      name,
      PROGRESS_TEXT.playerWithGames({ name: printable(name).slice(0, LONGEST_SHOWN), count }),
    ]),
  );
  const choose = (name: string): void => {
    chooseMe(name);
    redraw(name);
  };
  return (
    <div class="progress-screen">
      <section class="card">
        <h1>{PROGRESS_TEXT.title}</h1>
        {me === undefined && <p>{PROGRESS_TEXT.noGames}</p>}
        <div class="sources">
          {me !== undefined && <Choice label={PROGRESS_TEXT.youAre} options={options} value={me} onChoose={choose} />}
          <OpenRecords onOpened={retry} />
        </div>
        <Problems problems={damaged > 0 ? [PROGRESS_TEXT.damaged({ count: damaged })] : []} />
      </section>
      {me !== undefined && <Findings games={games} me={me} />}
    </div>
  );
}
