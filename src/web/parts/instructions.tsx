import type { JSX } from 'preact';
import { BLANK_NAME } from '../../editions/alphabet';
import { PREMIUM_LABELS } from '../../messages/board';
import { COMMON_TEXT } from '../../messages/page/common';
import * as help from '../../messages/page/instructions';
import { SHARED_ADDRESS } from '../client/remote/requests';
import { DialogButton } from './dialog';
import { withElements } from './with-elements';

const PREMIUMS = { doubleLetter: '2L', tripleLetter: '3L', doubleWord: '2W', tripleWord: '3W' } as const;

type Point = string | ((params: Record<string, string>) => string);

/** A catalog's `heading`, and its other entries as a list. Their parameters name premium squares and keys. */
function Section({ text: { heading, ...points } }: { text: { heading: string } }): JSX.Element {
  const elements: Record<string, JSX.Element> = Object.fromEntries([
    ...Object.entries(PREMIUMS).map(([name, premium]) => [name, <b>{PREMIUM_LABELS[premium]}</b>]),
    ...Object.entries({ ...help.KEY_NAMES, blank: BLANK_NAME }).map(([name, text]) => [name, <kbd>{text}</kbd>]),
  ]);
  return (
    <>
      <h3>{heading}</h3>
      <ul>
        {Object.entries<Point>(points).map(([key, point]) => (
          <li key={key}>{typeof point === 'string' ? point : withElements(point, elements)}</li>
        ))}
      </ul>
    </>
  );
}

export function InstructionsButton(): JSX.Element {
  return (
    <DialogButton label={COMMON_TEXT.instructions} title={COMMON_TEXT.howToPlay}>
      <div class="prose" tabIndex={0} role="region" aria-label={COMMON_TEXT.instructions}>
        <Section text={help.BOARD_GAME_HELP} />
        <Section text={help.LAYING_HELP} />
        <Section text={help.CLUB_HELP} />
        {SHARED_ADDRESS !== undefined && <Section text={help.ONLINE_HELP} />}
        <Section text={help.DUPLICATE_HELP} />
        <Section text={help.FINDER_HELP} />
        <Section text={help.KEEP_HELP} />
        <Section text={help.CHAIN_HELP} />
      </div>
    </DialogButton>
  );
}
