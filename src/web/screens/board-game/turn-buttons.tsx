// The buttons under the rack. They stay focusable while it is not your turn, so that a keyboard keeps its place.
import type { JSX } from 'preact';
import { GAME_TEXT } from '../../../messages/page/game';
import { createRandom, seedOrFresh, shuffled } from '../../../support/random';
import { Button } from '../../parts/buttons';
import { editForm } from './draft';
import { IconButton } from './icon-button';
import type { Swap } from './swap';
import type { DraftControls } from './use-draft';

/** A small screen has room for one of the two: Recall if there is anything to take back. */
export function RackButtons({ controls, isSmall }: { controls: DraftControls; isSmall: boolean }): JSX.Element {
  const { draft, setDraft } = controls;
  const shuffle = (): void =>
    setDraft({ ...draft, order: shuffled(draft.order, createRandom(seedOrFresh(undefined))) });
  const recall = (): void => setDraft(editForm(draft, { word: '' }));
  if (!isSmall)
    return (
      <>
        <Button label={GAME_TEXT.shuffle} data-repeats onClick={shuffle} />
        <Button label={GAME_TEXT.recall} onClick={recall} />
      </>
    );
  return draft.laid.length > 0 || draft.form.word !== '' ? (
    <IconButton icon="recall" label={GAME_TEXT.recall} onClick={recall} />
  ) : (
    <IconButton icon="shuffle" label={GAME_TEXT.shuffle} data-repeats onClick={shuffle} />
  );
}

interface TurnButtonsProps {
  isActive: boolean;
  hasMove: boolean;
  score?: number;
  swap: Swap;
  /** It is called for a swap that the rules forbid too, so that a tap can show why. */
  onSwap: () => void;
  onPass: () => void;
  onPlay: () => void;
}

export function TurnButtons({ isActive, hasMove, score, swap, onSwap, onPass, onPlay }: TurnButtonsProps): JSX.Element {
  return (
    <>
      <Button
        label={GAME_TEXT.swap}
        title={swap.note || undefined}
        data-left={swap.left}
        aria-disabled={!isActive || swap.most === 0}
        onClick={() => isActive && onSwap()}
      />
      <Button label={GAME_TEXT.pass} aria-disabled={!isActive} onClick={() => isActive && onPass()} />
      <button class="primary" aria-disabled={!hasMove} onClick={() => hasMove && onPlay()}>
        {GAME_TEXT.play} {score !== undefined && <span class="play-score">{score}</span>}
      </button>
    </>
  );
}
