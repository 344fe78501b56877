// The word chain's screen, the same for a game in this browser and for one on a server.
import type { ComponentChildren, JSX } from 'preact';
import { findBuiltInRange } from '../../../chain/built-in-ranges';
import { describeChainResult } from '../../../chain/describe';
import { describeTime } from '../../../game/play/clock';
import { CHAIN_TEXT } from '../../../messages/page/chain';
import { COMMON_TEXT } from '../../../messages/page/common';
import { countedDown } from '../../../session/chain-view';
import { MeaningText } from '../../parts/meaning-text';
import { Banner, Meaning } from '../../parts/notices';
import { Scoreboard } from '../../parts/scoreboard';
import { useTicking } from '../../parts/use-ticking';
import { Reply, type ReplyProps } from './reply';

interface ChainScreenProps extends ReplyProps {
  /** When the view's clocks began to run down. */
  shownAt: number;
  banner: string;
  /** What to do once the chain is over. */
  afterwards: ComponentChildren;
}

export function ChainScreen(props: ChainScreenProps): JSX.Element {
  const view = countedDown(props.view, Math.max(0, Date.now() - props.shownAt));
  useTicking(!view.result);
  const { players, turn, words, result, sessionSecondsLeft } = view;
  const scores = players.map(({ name, score, out }) => ({ name: out ? CHAIN_TEXT.out({ name }) : name, score }));
  const entries = words.map(({ word, player, score, meaning, allowed }, index) => (
    <li key={index}>
      <span class="what">
        <b>{word}</b>{' '}
        <small>{allowed ? CHAIN_TEXT.allowedByOthers({ name: players[player].name }) : players[player].name}</small>
      </span>
      <span class="points">+{score}</span>
      {meaning ? (
        <span class="meaning" lang="en">
          <MeaningText meaning={meaning} />
        </span>
      ) : (
        view.isEnglish && !allowed && <Meaning word={word} />
      )}
    </li>
  ));
  return (
    <div class="chain narrow">
      <h1 class="visually-hidden">{COMMON_TEXT.wordChain}</h1>
      <Banner text={props.banner} />
      <Scoreboard players={scores} turn={turn} result={result}>
        <span>{view.ranges.map((name) => findBuiltInRange(name)?.range.description).join(' ')}</span>
        {!result && sessionSecondsLeft !== null && (
          <strong>{CHAIN_TEXT.timeLeft({ time: describeTime(sessionSecondsLeft) })}</strong>
        )}
      </Scoreboard>
      {result ? (
        <section class="card outcome" aria-label={COMMON_TEXT.result}>
          <h2 role="alert">
            {describeChainResult(
              view,
              players.map(({ name }) => name),
            )}
          </h2>
          {props.problem && <p class="problem">{props.problem}</p>}
          <div class="buttons">{props.afterwards}</div>
        </section>
      ) : (
        <Reply {...props} view={view} />
      )}
      {entries.length > 0 && (
        <section class="card">
          <h2>{CHAIN_TEXT.theChain}</h2>
          <ol class="entries" aria-label={CHAIN_TEXT.theChain} reversed>
            {entries.reverse()}
          </ol>
        </section>
      )}
    </div>
  );
}
