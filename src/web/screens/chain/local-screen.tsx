// A word chain that is kept in this browser, for people at one screen.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CHAIN_TEXT } from '../../../messages/page/chain';
import type { ChainView } from '../../../session/chain-view';
import type { ChainAction } from '../../../session/kinds/chain';
import { linkTo } from '../../app/routes';
import { engine } from '../../client/engine';
import { useLocalGame, type LocalGame } from '../../client/local/use-local-game';
import { Button, LinkButton } from '../../parts/buttons';
import { Confirm } from '../../parts/dialog';
import { openAs } from '../../parts/fields';
import { Waiting } from '../../parts/notices';
import { ChainScreen } from './chain-screen';

function SharedChain(game: LocalGame<ChainAction, ChainView>): JSX.Element {
  const { save, view, levels, revision, problem, setProblem, act } = game;
  const [isEnding, setEnding] = useState(false);
  /** What can be done about the word that was last refused. */
  const [refused, setRefused] = useState<{ revision: number; word: string; suggestion?: string; mayAllow: boolean }>();
  const offers = problem && refused?.revision === revision ? refused : undefined;
  const fail = (error: Error): void => setProblem(error.message);
  const play = (word: string): Promise<boolean> =>
    act({ move: word }, view.turn, ({ suggestion }) => {
      setRefused(undefined);
      engine('mayAllow', save, word).then((mayAllow) => setRefused({ revision, word, suggestion, mayAllow }), fail);
    });
  const hint = async (): Promise<string | null> => {
    const word = await engine('chainHint', save).catch(fail);
    if (word !== undefined) setProblem(word === null ? CHAIN_TEXT.noHint : '');
    setRefused(undefined);
    return word ?? null;
  };
  return (
    <ChainScreen
      {...game}
      seat={levels[view.turn] ? null : view.turn}
      play={play}
      suggestion={offers?.suggestion}
      allowable={
        offers?.mayAllow ? { word: offers.word, allow: () => act({ move: offers.word, allow: true }) } : undefined
      }
      hint={hint}
      resign={() => act({ resign: true })}
      tools={
        <>
          <Button look="quiet" label={CHAIN_TEXT.endSession} onClick={() => setEnding(true)} />
          {isEnding && (
            <Confirm
              question={CHAIN_TEXT.confirmEnd}
              yes={CHAIN_TEXT.yes}
              onYes={() => act({ finish: true })}
              onClose={() => setEnding(false)}
            />
          )}
        </>
      }
      afterwards={
        <>
          <Button
            look="primary"
            label={CHAIN_TEXT.playAgain}
            onClick={() => engine('createAgain', save).then(openAs('chain'), fail)}
          />
          <LinkButton label={CHAIN_TEXT.otherSettings} href={linkTo('chain')} />
        </>
      }
    />
  );
}

export function LocalChainScreen({ id }: { id: string }): JSX.Element {
  const { game, failure } = useLocalGame<ChainAction, ChainView>('chain', id);
  return game ? <SharedChain {...game} /> : <Waiting problem={failure} />;
}
