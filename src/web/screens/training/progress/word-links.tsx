import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { PROGRESS_TEXT } from '../../../../messages/page/progress';
import { describeWord } from '../../../../training/report/describe';
import type { WordInGame } from '../../../../training/report/totals';
import { commonestFirst } from '../../../../training/report/words';
import { linkTo } from '../../../app/routes';
import { remember } from '../../../client/local/storage';
import { Button } from '../../../parts/buttons';
import type { MyGame } from '../my-games';

const SHOWN_AT_FIRST = 18;

interface WordLinksProps {
  title: string;
  words: readonly WordInGame[];
  games: readonly MyGame[];
  children?: ComponentChildren;
}

/** Each word opens the review of its game, at its turn. */
export function WordLinks({ title, words, games, children }: WordLinksProps): JSX.Element | null {
  const [showsAll, setShowsAll] = useState(false);
  const all = commonestFirst(words);
  if (all.length === 0) return null;
  return (
    <section class="card">
      <h2>{title}</h2>
      <p class="about">{PROGRESS_TEXT.aboutWords}</p>
      <ul class="word-links">
        {all.slice(0, showsAll ? undefined : SHOWN_AT_FIRST).map((each) => {
          const { id, kind } = games[each.game];
          const startAtTurn = (): void => remember('sessionStorage', `place:${id}`, String(each.event));
          return (
            <li key={each.word}>
              <a href={linkTo('study', id, kind)} onClick={startAtTurn}>
                {describeWord(each)}
              </a>
            </li>
          );
        })}
      </ul>
      <div class="buttons">
        {children}
        {all.length > SHOWN_AT_FIRST && (
          <Button
            look="quiet"
            label={showsAll ? PROGRESS_TEXT.showFewer : PROGRESS_TEXT.showAll({ count: all.length })}
            onClick={() => setShowsAll(!showsAll)}
          />
        )}
      </div>
    </section>
  );
}
