// A club's game on one device. The arbiter runs it, and enters each player's slip.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { editionOf } from '../../../editions/edition';
import { say } from '../../../messages/message';
import { COMMON_TEXT } from '../../../messages/page/common';
import { DUPLICATE_TEXT } from '../../../messages/page/duplicate';
import { describeMove } from '../../../records/describe';
import { ARBITER, type DuplicateAction, type SeatedDuplicateView } from '../../../session/kinds/duplicate';
import { EXAMPLE_START, typedMove } from '../../app/language/typed-move';
import { linkTo } from '../../app/routes';
import { engine } from '../../client/engine';
import type { LocalGame } from '../../client/local/use-local-game';
import { Button, LinkButton } from '../../parts/buttons';
import { Choice, Input, PLAIN_TEXT } from '../../parts/fields';
import { Banner } from '../../parts/notices';
import { useAnswer } from '../../parts/use-answer';
import { ArbiterPanel } from './arbiter/arbiter-panel';
import { SheetButtons } from './arbiter/sheet-buttons';
import { RoundScreen } from './round-screen';

function LastSlips({ save, number }: { save: string; number: number }): JSX.Element | null {
  const { value: slips, isCurrent } = useAnswer(save, () => engine('lastSlips', save));
  return !slips?.length || !isCurrent ? null : (
    <section class="card">
      <h2>{DUPLICATE_TEXT.slips({ number })}</h2>
      <table class="figures">
        <tbody>
          {slips.map(({ name, move, score, refusal }, at) => (
            <tr key={at}>
              <td class="entrant">{name}</td>
              <td>
                {describeMove(move)} {refusal && <div class="refused">{say(refusal)}</div>}
              </td>
              <td class="figure">{score}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function ClubScreen(game: LocalGame<DuplicateAction, SeatedDuplicateView>): JSX.Element {
  const { view, save, problem, setProblem } = game;
  const { round, rounds, phase, standings } = view;
  const [chosen, choose] = useState<number | null>(null);
  const waiting = view.arbiter?.waitingFor ?? [];
  const players = standings.toSorted((a, b) => a.player - b.player);
  const slipOf = players.find(({ player }) => player === (chosen ?? waiting[0])) ?? players.at(0);
  const act = async (action: DuplicateAction): Promise<boolean> => {
    const isDone = await game.act(action, 'move' in action ? slipOf?.player : ARBITER);
    if (isDone) choose(null);
    return isDone;
  };
  const enter = async (event: JSX.TargetedSubmitEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    const line = event.currentTarget.elements.namedItem('slip') as HTMLInputElement;
    try {
      if (await act({ round, move: typedMove(editionOf(view.edition), line.value) })) line.value = '';
    } catch (error) {
      setProblem((error as Error).message);
    }
  };
  // The arbiter has the first player's seat, but is not that player.
  const unseated = { player: null, isPlaying: false, slip: null, refusals: [] };
  return (
    <RoundScreen
      {...game}
      view={{ ...view, ...unseated, rounds: rounds.map((closed) => ({ ...closed, slip: null })) }}
      act={act}
      slipOf={slipOf}
      onStart={() => act({ round, start: true })}
      tools={rounds.length > 0 && <SheetButtons view={view} />}
      afterwards={<LinkButton label={COMMON_TEXT.newGame} href={linkTo('duplicate')} />}
    >
      {phase === 'running' && slipOf && (
        <form class="card" onSubmit={enter}>
          <Choice
            label={DUPLICATE_TEXT.slipOf}
            options={
              new Map(
                players.map(({ player, name }) => [String(player), waiting.includes(player) ? name : `${name} ✓`]),
              )
            }
            value={String(slipOf.player)}
            onChoose={(player) => choose(Number(player))}
          />
          <div class="field-and-button">
            <Input
              label={DUPLICATE_TEXT.typedSlip({ start: EXAMPLE_START })}
              name="slip"
              required
              maxLength={100}
              {...PLAIN_TEXT}
            />
            <Button label={DUPLICATE_TEXT.enter} />
          </div>
          <Banner look="problem" text={problem} />
        </form>
      )}
      <ArbiterPanel view={view} act={act} problem={phase === 'running' ? '' : problem} />
      {(phase === 'waiting' || phase === 'over') && <LastSlips save={save} number={rounds.length} />}
    </RoundScreen>
  );
}
