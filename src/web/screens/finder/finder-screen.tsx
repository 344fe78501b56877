// The word finder: a board and a rack to type into, and their plays.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ListedMove } from '../../../analysis/listing';
import { isCgpLine } from '../../../board/cgp';
import { writeMove } from '../../../board/notation';
import { say } from '../../../messages/message';
import { COMMON_TEXT } from '../../../messages/page/common';
import { FINDER_TABS, FINDER_TEXT, PREMIUM_EDITOR } from '../../../messages/page/finder';
import { WORDS_TEXT } from '../../../messages/page/words';
import { describeScoredMove, describeUnlisted } from '../../../records/describe';
import { engine } from '../../client/engine';
import { positionSlots } from '../../client/local/kept-positions';
import { BoardView } from '../../parts/board';
import { Button } from '../../parts/buttons';
import { InEdition } from '../../parts/edition';
import { TILE_TEXT } from '../../parts/fields';
import { MoveTable } from '../../parts/move-table';
import { Failure } from '../../parts/notices';
import { previewOf, type Preview } from '../../parts/preview';
import { useRecentAnswer } from '../../parts/use-recent-answer';
import { useAnalysisBoard } from '../analysis-board/analysis-board';
import { describeList } from '../lists/known-lists';
import { FilterBar, NO_FILTER, type Filters } from './filter-bar';
import { LetterPad } from './letter-pad';
import { OriginNotes, PremiumsNote, UnsavedNote, UnseenNote } from './notes';
import { afterPlaying, cleared, pasted, rackOf, withRack, type FinderPosition } from './position';
import { PositionPanel } from './position-panel';
import { PremiumEditor } from './premium-editor';
import { usualEditionOf } from './premiums';
import { SavedPanel } from './saved-panel';
import { useEditor } from './use-editor';
import { usePosition, type PositionHistory } from './use-position';

/** In characters. Tiles such as [CH] take several. */
const LONG_RACK = 9;

type Tab = keyof typeof FINDER_TABS;

function Finder({ open, onEditPremiums }: { open: PositionHistory; onEditPremiums: () => void }): JSX.Element {
  const { position, cgp, list, edit, undo } = open;
  const { edition, grid, reply } = position;
  const rackInput = useRef<HTMLInputElement>(null);
  const editor = useEditor(open, () => rackInput.current?.focus());
  const [tab, setTab] = useState<Tab>('plays');
  const [filters, setFilters] = useState<Filters>({ sort: 'score', ...NO_FILTER });
  const [chosen, setChosen] = useState<ListedMove | null>(null);
  const [preview, setPreview] = useState<Preview | null>(null);
  const [justPlayed, setJustPlayed] = useState<FinderPosition | null>(null);
  useLayoutEffect(() => {
    setChosen(null);
    setPreview(null);
  }, [cgp, list, tab]);

  // The filters act only on the tab that shows them.
  const acting = tab === 'plays' ? filters : { ...filters, ...NO_FILTER };
  const isFiltered = acting.containing.trim() !== '' || acting.bingos || acting.through !== null;
  const answer = useRecentAnswer([edition.choice, list], { cgp, list, ...acting }, async (search) => ({
    ...(await engine('findMoves', search)),
    cgp: search.cgp,
  }));
  const { rows = [], unlisted = [], note = '', unseen } = answer.value ?? {};
  // For a moment after an edit, the rows are still those of the position before.
  const isFresh = answer.value?.cgp === cgp;
  const rack = rackOf(position);
  const problem = open.problem || rack.problem;
  const bestBySort = filters.sort === 'score' ? FINDER_TEXT.bestByScore : FINDER_TEXT.bestByEquity;
  const best = tab !== 'plays' ? bestBySort : isFiltered ? FINDER_TEXT.bestFiltered : FINDER_TEXT.best;
  const noPlay = isFiltered ? FINDER_TEXT.noPlayFiltered : FINDER_TEXT.noPlay;
  const found = rows.length > 0 ? best({ move: describeScoredMove(rows[0].move) }) : noPlay;
  const scores = position.scores.map(String).reduce((first, second) => FINDER_TEXT.scoreTo({ first, second }));
  const news =
    reply?.counted && editor.target === 'board'
      ? FINDER_TEXT.replyScored({ move: describeScoredMove(reply.counted.play), scores })
      : rack.tiles.length === 0
        ? FINDER_TEXT.opening
        : answer.isCurrent
          ? found
          : COMMON_TEXT.searching;
  const isAboutMoves = tab === 'plays' || tab === 'analysis';
  const shown = preview ?? (chosen && tab === 'plays' ? previewOf(grid, [chosen.move]) : { grid });

  const choose = (row: ListedMove | null): void => {
    editor.setTarget(null);
    if (isFresh) setChosen(row);
  };
  const dropFilters = (): void => setFilters({ ...filters, ...NO_FILTER });
  const showPlays = (): void => {
    dropFilters();
    setTab('plays');
    scrollTo(0, 0);
  };
  const play = (row: ListedMove): void => {
    const next = afterPlaying(position, row);
    edit(next);
    setJustPlayed(next);
    showPlays();
    // The drawn tiles are typed next.
    rackInput.current?.focus();
    editor.setTarget('rack');
  };
  const analysis = useAnalysisBoard(
    tab === 'analysis' && rack.tiles.length > 0
      ? {
          topic: { cgp, list },
          topicKey: cgp + list,
          grid,
          actionsFor: (row) => <Button look="quiet" label={FINDER_TEXT.playIt} onClick={() => play(row)} />,
        }
      : null,
  );
  const onPaste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData('text') ?? '';
    if (!isCgpLine(text) || event.target instanceof HTMLTextAreaElement) return;
    event.preventDefault();
    try {
      edit(pasted(position, text));
      dropFilters();
    } catch (error) {
      open.setProblem((error as Error).message);
    }
  };
  useLayoutEffect(() => {
    addEventListener('paste', onPaste);
    return () => removeEventListener('paste', onPaste);
  });
  // Scroll up to the letter pad, which is just under the board.
  useLayoutEffect(() => void (editor.target && scrollTo(0, 0)), [editor.target]);

  return (
    <div class="table pinned finder">
      <h1 class="visually-hidden">{COMMON_TEXT.wordFinder}</h1>
      <div class="play-area">
        {analysis?.board ?? (
          <>
            {' '}
            <BoardView
              {...shown}
              doubted={isFresh ? unlisted.flatMap(({ squares }) => squares) : []}
              controls={editor.board}
            />
            <div class="rack-line">
              <input
                ref={rackInput}
                class={`rack letters ${editor.target === 'rack' ? 'aimed' : ''} ${position.racks[0].length > LONG_RACK ? 'long' : ''}`}
                aria-label={FINDER_TEXT.rack}
                placeholder={FINDER_TEXT.yourTiles}
                inputMode="none"
                maxLength={60}
                {...TILE_TEXT}
                value={position.racks[0]}
                onFocus={() => editor.setTarget('rack')}
                onClick={() => editor.setTarget('rack')}
                onInput={(event) => edit(withRack(position, event.currentTarget.value))}
                onKeyDown={({ key }) => (key === 'Enter' || key === 'Escape') && editor.setTarget(null)}
              />
              {chosen ? (
                <Button look="primary" label={FINDER_TEXT.playIt} onClick={() => play(chosen)} />
              ) : position === justPlayed && editor.target ? (
                // Clear stays away until the next edit, or a second tap on Play it would land on it.
                <button aria-disabled>{FINDER_TEXT.laid}</button>
              ) : (
                <button onClick={() => (edit(cleared(position)), dropFilters())}>{FINDER_TEXT.clear}</button>
              )}
              <button aria-disabled={!undo} data-repeats onClick={() => undo?.()}>
                {COMMON_TEXT.undo}
              </button>
            </div>
          </>
        )}{' '}
      </div>
      <div class="side">
        {analysis?.isInSideLine ? null : !answer.problem || problem ? (
          <p
            class={`status ${problem ? 'bad' : 'plain'} ${problem || editor.target || rows.length === 0 ? '' : 'visually-hidden'}`}
            role="status"
          >
            {problem || news}
          </p>
        ) : (
          <Failure answer={answer} />
        )}
        <UnsavedNote {...open} />
        {editor.target && <LetterPad keys={editor.pad} onDone={() => editor.setTarget(null)} />}
        <section class="card" aria-label={FINDER_TABS[tab]}>
          <div class="tabs">
            {(Object.keys(FINDER_TABS) as Tab[]).map((name) => (
              <button key={name} aria-pressed={name === tab} onClick={() => (setTab(name), editor.setTarget(null))}>
                {FINDER_TABS[name]}
              </button>
            ))}
          </div>
          <OriginNotes {...open} />
          {tab === 'plays' && rack.tiles.length === 0 && usualEditionOf(position).toJSON().board === 'feud' && (
            <PremiumsNote text={PREMIUM_EDITOR.randomBoard} onEdit={onEditPremiums} />
          )}
          {tab === 'plays' && <FilterBar filters={filters} square={editor.square} onChange={setFilters} />}
          {isAboutMoves && (
            <p class="meaning">
              {positionSlots().length > 1 && !open.current.unkept && <b>{open.current.name} · </b>}
              {WORDS_TEXT.usingList({ list: describeList(list, edition) })}
            </p>
          )}
          {isAboutMoves && !analysis?.isInSideLine && unseen && <UnseenNote {...open} unseen={unseen} />}
          {isAboutMoves && unlisted.length > 0 && (
            <p class="meaning doubt">{describeUnlisted(unlisted.map(({ word }) => word))}</p>
          )}
          {tab === 'plays' && note && <p class="meaning">{say(note)}</p>}
          {tab === 'plays' && rows.length > 0 && (
            <MoveTable
              label={FINDER_TABS.plays}
              rows={rows}
              chosen={chosen && writeMove(chosen.move)}
              onChoose={(row) => choose(chosen && writeMove(chosen.move) === writeMove(row.move) ? null : row)}
              onConfirm={play}
              onPoint={(row) => setPreview(row && isFresh ? previewOf(grid, [row.move]) : null)}
            />
          )}
          {tab === 'analysis' && !analysis?.isInSideLine && <p class="meaning">{FINDER_TEXT.chancesAt({ scores })}</p>}
          {analysis?.panel}
          {tab === 'position' && <PositionPanel open={open} onEditPremiums={onEditPremiums} />}
          {tab === 'saved' && <SavedPanel open={open} onOpened={showPlays} />}
        </section>
      </div>
    </div>
  );
}

export function FinderScreen({ address }: { address: string }): JSX.Element {
  const open = usePosition(address);
  const [isEditing, setEditing] = useState(false);
  return (
    <InEdition choice={open.position.edition.choice}>
      {isEditing ? (
        <PremiumEditor open={open} onDone={() => setEditing(false)} />
      ) : (
        <Finder open={open} onEditPremiums={() => setEditing(true)} />
      )}
    </InEdition>
  );
}
