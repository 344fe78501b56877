// A word chain that is kept in this browser, for people at one screen.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { engine } from '../../client/engine';
import { Confirm } from '../../parts/dialog';
import { openAs } from '../../parts/fields';
import { Waiting } from '../../parts/notices';
import { linkTo } from '../../app/routes';
import { NOT_SAVED } from '../../client/local/storage';
import { ChainScreen } from './chain-screen';
import { useChain } from './use-chain';

function EndSession({ onEnd }: { onEnd: () => void }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <button class="quiet" onClick={() => setAsking(true)}>
        End session
      </button>
      {isAsking && (
        <Confirm
          question="End the session with these scores?"
          yes="Yes"
          onYes={onEnd}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

export function LocalChainScreen({ id }: { id: string }): JSX.Element {
  const { view, problem, refused, isUnsaved, act, hint } = useChain(id);
  const [failure, setFailure] = useState('');
  if (!view) return <Waiting problem={problem} />;
  return (
    <ChainScreen
      view={view}
      levels={view.levels}
      seat={view.levels[view.turn] ? null : view.turn}
      banner={isUnsaved && NOT_SAVED}
      problem={view.result ? failure : problem}
      play={(word) => act({ word })}
      suggestion={refused?.suggestion}
      allowable={refused?.canAllow ? { word: refused.word, allow: () => act({ allowed: refused.word }) } : undefined}
      hint={hint}
      resign={() => act('resign')}
      tools={<EndSession onEnd={() => act('finish')} />}
      afterwards={
        <>
          <button
            class="primary"
            onClick={() =>
              engine('chainAgain', view.save).then(openAs('chain'), (error: Error) => setFailure(error.message))
            }
          >
            Play again
          </button>
          <a class="button" href={linkTo('chain')}>
            Other settings
          </a>
        </>
      }
    />
  );
}
