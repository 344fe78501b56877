// What the person who runs a game of duplicate can do. It may show a draw before its round starts.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { playText, writeMove } from '../../../../board/notation';
import { listText } from '../../../../messages/formats';
import { say } from '../../../../messages/message';
import { ARBITER_TEXT } from '../../../../messages/page/room';
import { Button } from '../../../parts/buttons';
import { Choice } from '../../../parts/fields';
import { Banner } from '../../../parts/notices';
import { ConfirmEnd } from './confirm-end';
import { PlayerList } from './player-list';
import { RoundButtons, type ArbiterProps } from './round-buttons';
import { TypedFields } from './typed-fields';

/** The list of players has the rest. */
const MOST_NAMED = 8;

function NotAnswered({ view: { phase, standings, arbiter } }: Pick<ArbiterProps, 'view'>): JSX.Element | null {
  const names = standings.filter(({ player }) => arbiter?.waitingFor.includes(player)).map(({ name }) => name);
  if (phase === 'waiting' || names.length === 0) return null;
  const count = names.length - MOST_NAMED;
  const shown = count > 1 ? [...names.slice(0, MOST_NAMED), ARBITER_TEXT.more({ count })] : names;
  return <p class="not-answered">{ARBITER_TEXT.notAnswered({ names: listText(shown, 'and', ', ') })}</p>;
}

function TiedTops({ view: { round, rounds, arbiter }, act }: ArbiterProps): JSX.Element | null {
  const [ties, last] = [arbiter?.ties ?? [], rounds.at(-1)];
  if (!last || ties.length === 0) return null;
  // A top that was typed need not be among them.
  const plays = new Map([...ties, last.top].map((play) => [writeMove(play), play]));
  return plays.size < 2 ? null : (
    <Choice
      label={ARBITER_TEXT.tiedTops({ number: rounds.length })}
      options={new Map([...plays].map(([key, play]) => [key, say(playText(play))]))}
      value={writeMove(last.top)}
      onChoose={(key) => act({ round, changeTop: plays.get(key) })}
    />
  );
}

function EndButton({ act }: Pick<ArbiterProps, 'act'>): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  return (
    <div class="links">
      <Button look="quiet" label={ARBITER_TEXT.end} onClick={() => setAsking(true)} />
      {isAsking && <ConfirmEnd act={act} onClose={() => setAsking(false)} />}
    </div>
  );
}

/** `problem` is why the last action was refused, for a screen that does not show that itself. */
export function ArbiterPanel({ problem, ...props }: ArbiterProps & { problem?: string }): JSX.Element | null {
  const { view } = props;
  if (!view.arbiter || view.phase === 'over') return null;
  return (
    <section class="card arbiter" aria-label={ARBITER_TEXT.title}>
      <div class="buttons">
        <RoundButtons {...props} />
      </div>
      <NotAnswered view={view} />
      <TiedTops {...props} />
      {!view.arbiter.isFromSheet && <TypedFields {...props} arbiter={view.arbiter} />}
      <Banner look="problem" text={problem} />
      {view.standings.some(({ player }) => player !== view.player) && <PlayerList {...props} />}
      <EndButton act={props.act} />
    </section>
  );
}
