// The start of word study: how many cards are due, and the ways to add, remove and move them.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { withoutBrackets } from '../../../../editions/alphabet';
import { editionOf, type Edition } from '../../../../editions/edition';
import { CARDS } from '../../../../messages/cards';
import { CARDS_TEXT } from '../../../../messages/page/cards';
import { COMMON_TEXT } from '../../../../messages/page/common';
import { WORDS_TEXT } from '../../../../messages/page/words';
import { quote } from '../../../../support/errors';
import { needsEncoding } from '../../../../support/text-file';
import { preferredEdition } from '../../../app/language/preferred-edition';
import { withOwnQuotes } from '../../../app/language/wording';
import { replaceRoute } from '../../../app/routes';
import { trainer } from '../../../client/engine';
import { noteStoredCards } from '../../../client/local/has-cards';
import { askToKeepStorage, attempt, recall, remember } from '../../../client/local/storage';
import { Button } from '../../../parts/buttons';
import { download } from '../../../parts/download';
import { editionLabel, EditionSelect } from '../../../parts/edition-choice';
import { readEdition, writeEdition } from '../../../parts/edition-text';
import { EncodingChoice } from '../../../parts/encoding-choice';
import { FileButton, type ChosenFile } from '../../../parts/file-button';
import { Failure, Status, type Tone } from '../../../parts/notices';
import { useAnswer } from '../../../parts/use-answer';
import type { Batch, CardSource } from '../../../worker/training/cards';
import { describeList, useList } from '../../lists/known-lists';
import { ListChoice } from '../../lists/list-choice';
import { Sitting } from './sitting';
import { Sources } from './sources';

const EDITION_KEY = 'cards-edition';
const PROGRESS_FILE = { name: CARDS.progressFile, megabytes: 128 };
const SHOWN = { skips: 3, offers: 60 };

/** What was last done, and the words of the cards that it added. */
interface Notice {
  tone: Tone;
  text: string;
  words?: string[];
  /** A file that may be read once its encoding is named. */
  unread?: { file: Uint8Array; encoding?: string };
}

/** What the route add/EDITION/WORD,WORD offers. */
function readOffer([action, edition = '', words = '']: string[]): {
  edition?: Edition;
  words: string[];
  notice?: Notice;
} {
  if (action !== 'add') return { words: [] };
  try {
    const offered = [...new Set(decodeURIComponent(words).toUpperCase().split(','))].filter(Boolean);
    return { edition: readEdition(decodeURIComponent(edition)), words: offered };
  } catch (error) {
    return { words: [], notice: { tone: 'bad', text: CARDS_TEXT.badLink({ cause: (error as Error).message }) } };
  }
}

function describeStanding({ size, dueCount }: Batch): string {
  if (size === 0) return CARDS_TEXT.noCards;
  return dueCount > 0 ? CARDS_TEXT.standing({ due: dueCount, size }) : CARDS_TEXT.noneDue({ size });
}

export function CardsScreen({ route }: { route: string[] }): JSX.Element {
  const [offer, setOffer] = useState(() => readOffer(route));
  const [chosen, setEdition] = useState(
    () => offer.edition ?? attempt(() => readEdition(recall('localStorage', EDITION_KEY) ?? '')),
  );
  const edition = chosen ?? preferredEdition();
  const [list, chooseList] = useList(edition);
  const [notice, setNotice] = useState(offer.notice);
  const [sitting, setSitting] = useState<{ chosen?: string[] }>();
  const [isRemoving, setRemoving] = useState(false);
  const inList = { edition: edition.choice, list };
  const standing = useAnswer(inList, (asked) => trainer('nextCards', asked));
  const qWords = useAnswer(inList, (asked) => trainer('hasQWithoutU', asked));
  // Until the words have come the tiles decide, so that the buttons seldom move.
  const hasQWithoutU = (qWords.isCurrent ? qWords.value : null) ?? edition.alphabet.letters.includes('Q');
  const top = useRef<HTMLElement>(null);
  // What comes next is at the top, and the button that led to it may be far below.
  useLayoutEffect(() => {
    if (notice) top.current?.scrollIntoView({ block: 'nearest' });
    const isChoosing = document.activeElement?.matches('select, input:not([type=file])') && !notice?.words;
    if (standing.isCurrent && !isChoosing) top.current?.querySelector<HTMLElement>('.primary')?.focus();
  }, [notice, standing.isCurrent]);

  const choose = (next: Edition): void => {
    setEdition(next);
    setNotice(undefined);
    remember('localStorage', EDITION_KEY, writeEdition(next));
  };
  const tell = (next?: Notice): void => {
    setNotice(next);
    standing.retry();
  };
  const fail = ({ message }: Error): void => setNotice({ tone: 'bad', text: message });
  const add = async (source: CardSource): Promise<void> => {
    choose(edition);
    setNotice({ tone: 'plain', text: CARDS_TEXT.adding });
    const { added, skipped, words } = await trainer('addCards', inList, source);
    noteStoredCards(added);
    askToKeepStorage();
    setOffer({ words: [] });
    replaceRoute('cards');
    if (words.length === 0) return tell({ tone: 'bad', text: CARDS_TEXT.nothingFound });
    const examples = skipped.slice(0, SHOWN.skips).map(quote).map(withOwnQuotes).join(', ');
    const leftOut = skipped.length > 0 ? CARDS_TEXT.skipped({ count: skipped.length, examples }) : '';
    const { dueCount } = await trainer('nextCards', inList, words);
    const text = `${CARDS_TEXT.added({ count: added })} ${leftOut}`;
    tell({ tone: 'good', text, words: dueCount > 0 ? words : undefined });
  };
  const remove = async (source: CardSource): Promise<void> => {
    setNotice({ tone: 'plain', text: CARDS_TEXT.removing });
    const count = await trainer('removeCards', inList, source);
    // Otherwise the next list that is chosen could be removed by mistake.
    setRemoving(false);
    tell({ tone: count > 0 ? 'good' : 'bad', text: CARDS_TEXT.removed({ count }) });
  };
  const apply = (source: CardSource, action = isRemoving ? remove : add): Promise<void> =>
    action(source).catch((error: Error) => {
      const isUnread = 'file' in source && (needsEncoding(error) || source.encoding !== undefined);
      setNotice({ tone: 'bad', text: error.message, unread: isUnread ? source : undefined });
    });
  const load = async ({ name, bytes }: ChosenFile): Promise<void> => {
    const loaded = await trainer('loadProgress', bytes);
    noteStoredCards(loaded.changed);
    askToKeepStorage();
    choose(editionOf(loaded.edition).alphabet.hasSameLetters(edition.alphabet) ? edition : editionOf(loaded.edition));
    tell({ tone: 'good', text: CARDS_TEXT.loaded({ name, count: loaded.changed }) });
  };
  const save = async (): Promise<void> => {
    const { name, text } = await trainer('progressFile', inList);
    download(`scrabble-kit-study-${name}.json`, text);
  };

  if (sitting) {
    const end = (text: string): void => {
      setSitting(undefined);
      tell(text ? { tone: 'good', text } : undefined);
    };
    return <Sitting inList={inList} chosen={sitting.chosen} onEnd={end} />;
  }
  const batch = standing.isCurrent ? standing.value : null;
  const unread = notice?.unread;
  const isOffered = offer.words.length > 0;
  return (
    <div class="stack narrow">
      <section class="card" ref={top}>
        <h1>{CARDS_TEXT.title}</h1>
        <p class="meaning">{CARDS_TEXT.about}</p>
        <p class="cards-standing">{batch ? describeStanding(batch) : !standing.problem && COMMON_TEXT.loadingWords}</p>
        <Failure answer={standing} />
        <div class={notice ? '' : 'visually-hidden'}>
          <Status tone={notice?.tone ?? 'plain'}>{notice?.text}</Status>
        </div>
        {unread && (
          <EncodingChoice
            encoding={unread.encoding ?? ''}
            onChoose={(encoding) => encoding && apply({ ...unread, encoding })}
          />
        )}
        {isOffered && (
          <>
            <p class="cards-offered">
              {withoutBrackets(offer.words.slice(0, SHOWN.offers).join(', '))}
              {offer.words.length > SHOWN.offers && '…'}
            </p>
            <Button
              look="primary large"
              label={CARDS_TEXT.addOffered({ count: offer.words.length })}
              onClick={() => apply({ words: offer.words }, add)}
            />
          </>
        )}
        {notice?.words && (
          <Button
            look="primary large"
            label={CARDS_TEXT.studyThese}
            onClick={() => setSitting({ chosen: notice.words })}
          />
        )}
        {batch && batch.dueCount > 0 && (
          <Button
            look={notice?.words || isOffered ? '' : 'primary large'}
            label={CARDS_TEXT.study}
            onClick={() => setSitting({})}
          />
        )}
      </section>
      <Sources hasQWithoutU={hasQWithoutU} isRemoving={isRemoving} setRemoving={setRemoving} onChoose={apply} />
      <section class="card">
        <h2>{CARDS_TEXT.yourProgress}</h2>
        <p class="meaning">{CARDS_TEXT.aboutProgress}</p>
        <div class="card-sources">
          <Button label={CARDS_TEXT.download} disabled={!standing.value} onClick={() => save().catch(fail)} />
          <FileButton label={CARDS_TEXT.load} kind={PROGRESS_FILE} onFile={load} />
        </div>
      </section>
      <details class="card edition-and-list">
        <summary>
          {WORDS_TEXT.editionAndList({ edition: editionLabel(edition.name), list: describeList(list, edition) })}
        </summary>
        <EditionSelect edition={edition} onChoose={choose} />
        <ListChoice edition={edition} list={list} onChoose={chooseList} />
      </details>
    </div>
  );
}
