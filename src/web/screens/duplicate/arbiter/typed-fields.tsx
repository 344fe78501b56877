// For a club with real tiles, or a word list of its own: the arbiter types the draw, or the top.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { editionOf } from '../../../../editions/edition';
import { ARBITER_TEXT } from '../../../../messages/page/room';
import type { ArbiterView } from '../../../../session/kinds/duplicate';
import { EXAMPLE_START, typedMove } from '../../../app/language/typed-move';
import { Input, PLAIN_TEXT, TILE_TEXT } from '../../../parts/fields';
import { Banner, Status } from '../../../parts/notices';
import type { ArbiterProps } from './round-buttons';

const LONGEST_TYPED = 100;

interface LineFormProps {
  label: string;
  button: string;
  typing: typeof PLAIN_TEXT | typeof TILE_TEXT;
  /** The line is cleared if it resolves to true. Whatever it throws is shown. */
  send: (text: string) => Promise<boolean>;
}

function LineForm({ label, button, typing, send }: LineFormProps): JSX.Element {
  const [problem, setProblem] = useState('');
  const submit = async (event: JSX.TargetedSubmitEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    const form = event.currentTarget;
    try {
      if (await send(String(new FormData(form).get('line')).trim())) form.reset();
    } catch (error) {
      setProblem((error as Error).message);
    }
  };
  return (
    <>
      <form class="field-and-button" onSubmit={submit} onInput={() => setProblem('')}>
        <Input label={label} name="line" required maxLength={LONGEST_TYPED} {...typing} />
        <button>{button}</button>
      </form>
      <Banner look="problem" text={problem} />
    </>
  );
}

export function TypedFields({ view, act, arbiter }: ArbiterProps & { arbiter: ArbiterView }): JSX.Element {
  const { round, phase, answered, edition } = view;
  const { typedDraw, keepsDrawRule, needsTop } = arbiter;
  const [isOpen, setOpen] = useState(false);
  const mustType = needsTop && phase !== 'waiting';
  return (
    <>
      {typedDraw && phase === 'waiting' && (
        <Status tone={keepsDrawRule ? 'plain' : 'bad'}>
          {ARBITER_TEXT.typedDraw({ number: round, tiles: typedDraw })} {!keepsDrawRule && ARBITER_TEXT.breaksRule}
        </Status>
      )}
      {mustType && <Status tone="plain">{ARBITER_TEXT.needsTop}</Status>}
      <details open={isOpen || mustType} onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>{ARBITER_TEXT.realTiles}</summary>
        <div class="stack" key={round}>
          {phase !== 'waiting' && (
            <LineForm
              label={ARBITER_TEXT.top({ example: [EXAMPLE_START, ARBITER_TEXT.exampleWord] })}
              button={ARBITER_TEXT.closeWithTop}
              typing={PLAIN_TEXT}
              send={(text) => act({ round, close: true, top: typedMove(editionOf(edition), text) })}
            />
          )}
          <LineForm
            label={ARBITER_TEXT.draw}
            button={ARBITER_TEXT.useDraw}
            typing={TILE_TEXT}
            send={(rack) => act({ round, rack })}
          />
          {answered > 0 && <p class="meaning">{ARBITER_TEXT.drawRestarts}</p>}
        </div>
      </details>
    </>
  );
}
