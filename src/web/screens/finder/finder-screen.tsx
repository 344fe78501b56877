// The word finder: a board and a rack to type into, and their plays.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ListedMove } from '../../../analysis/listing';
import { isCgpLine } from '../../../board/cgp';
import { squareName } from '../../../board/layout';
import { writeMove } from '../../../board/notation';
import { describeScoredMove, describeUnlisted } from '../../../records/describe';
import { engine } from '../../client/engine';
import type { Search } from '../../worker/finder';
import { useList } from '../lists/known-lists';
import { BoardView } from '../../parts/board';
import { InEdition } from '../../parts/edition';
import { TILE_TEXT } from '../../parts/fields';
import { Failure, withoutFlags } from '../../parts/notices';
import { MoveTable } from '../../parts/move-table';
import { previewOf, type Preview } from '../../parts/preview';
import type { Square } from '../../parts/squares';
import { AnalysisPanel } from '../study/analysis-panel';
import { useAnswer } from '../../parts/use-answer';
import { LetterPad } from './letter-pad';
import { PositionPanel } from './position-panel';
import { afterPlaying, emptyPuzzle, pasted, rackOf, withRack } from './puzzle';
import { useEditor } from './use-editor';
import { usePuzzle, type OpenPuzzle } from './use-puzzle';

const TABS = ['Plays', 'Analysis', 'Position'] as const;
const BEGIN = 'Choose a square to type the board, then type your rack.';
/** In characters. Tiles such as [CH] take several. */
const LONG_RACK = 9;

type Filters = Omit<Search, 'cgp' | 'list'>;

function FilterBar({
  filters,
  square,
  onChange,
}: {
  filters: Filters;
  square: Square;
  onChange: (filters: Filters) => void;
}): JSX.Element {
  const { sort, containing, bingos, through } = filters;
  const change = (changes: Partial<Filters>): void => onChange({ ...filters, ...changes });
  const { row, column } = through ?? square;
  return (
    <div class="filters">
      <select
        aria-label="Sort"
        value={sort}
        onChange={(event) => change({ sort: event.currentTarget.value as Search['sort'] })}
      >
        <option value="score">By score</option>
        <option value="equity">By equity</option>
      </select>
      <input
        aria-label="Words that contain"
        placeholder="Contains"
        {...TILE_TEXT}
        value={containing}
        onInput={(event) => change({ containing: event.currentTarget.value })}
      />
      <button aria-pressed={bingos} onClick={() => change({ bingos: !bingos })}>
        Bingos
      </button>
      <button
        aria-pressed={through !== null}
        title="Only plays on the chosen square"
        onClick={() => change({ through: through ? null : square })}
      >
        On {squareName(row, column)}
      </button>
    </div>
  );
}

function Finder(open: OpenPuzzle): JSX.Element {
  const { puzzle, cgp, edit, undo } = open;
  const { edition, grid } = puzzle;
  const rackInput = useRef<HTMLInputElement>(null);
  const editor = useEditor(open, () => rackInput.current?.focus());
  const [list, chooseList] = useList(edition);
  const [tab, setTab] = useState<(typeof TABS)[number]>('Plays');
  const [filters, setFilters] = useState<Filters>({ sort: 'score', containing: '', bingos: false, through: null });
  const [chosen, setChosen] = useState<ListedMove | null>(null);
  const [preview, setPreview] = useState<Preview | null>(null);
  useLayoutEffect(() => {
    setChosen(null);
    setPreview(null);
  }, [cgp, list, tab]);

  const answer = useAnswer({ cgp, list, ...filters }, async (search) => ({
    ...(await engine('findMoves', search)),
    cgp: search.cgp,
  }));
  const { rows = [], unlisted = [], note = '' } = answer.value ?? {};
  // For a moment after an edit, the rows are still those of the position before.
  const isFresh = answer.value?.cgp === cgp;
  const rack = rackOf(puzzle);
  const problem = open.problem || rack.problem;
  const news =
    rack.tiles.length === 0
      ? BEGIN
      : rows.length > 0
        ? `${tab === 'Plays' ? 'Best' : `Best by ${filters.sort}`}: ${describeScoredMove(rows[0].move)}`
        : answer.isCurrent
          ? 'No play was found.'
          : 'Searching…';
  const shown = preview ?? (chosen && tab === 'Plays' ? previewOf(grid, [chosen.move]) : { grid });

  const choose = (row: ListedMove | null): void => {
    editor.setTarget(null);
    if (isFresh) setChosen(row);
  };
  const play = (row: ListedMove): void => {
    edit(afterPlaying(puzzle, row));
    setFilters({ ...filters, containing: '', bingos: false, through: null });
    setTab('Plays');
    // The tiles that were drawn come next, and the button that had the focus is about to be Clear.
    rackInput.current?.focus();
    scrollTo(0, 0);
  };
  const onPaste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData('text') ?? '';
    if (!isCgpLine(text) || event.target instanceof HTMLTextAreaElement) return;
    event.preventDefault();
    try {
      edit(pasted(puzzle, text));
    } catch (error) {
      open.setProblem(withoutFlags((error as Error).message));
    }
  };
  useLayoutEffect(() => {
    addEventListener('paste', onPaste);
    return () => removeEventListener('paste', onPaste);
  });
  // The pad is at the top of what scrolls under the board.
  useLayoutEffect(() => void (editor.target && scrollTo(0, 0)), [editor.target]);

  return (
    <div class="table pinned finder">
      <h1 class="visually-hidden">Word finder</h1>
      <div class="play-area">
        <BoardView
          {...shown}
          doubted={isFresh ? unlisted.flatMap(({ squares }) => squares) : []}
          controls={editor.board}
        />
        <div class="rack-line">
          <input
            ref={rackInput}
            class={`rack letters ${editor.target === 'rack' ? 'aimed' : ''} ${puzzle.racks[0].length > LONG_RACK ? 'long' : ''}`}
            aria-label="Rack"
            placeholder="Your tiles"
            inputMode="none"
            maxLength={60}
            {...TILE_TEXT}
            value={puzzle.racks[0]}
            onFocus={() => editor.setTarget('rack')}
            onClick={() => editor.setTarget('rack')}
            onInput={(event) => edit(withRack(puzzle, event.currentTarget.value))}
            onKeyDown={({ key }) => (key === 'Enter' || key === 'Escape') && editor.setTarget(null)}
          />
          {chosen ? (
            <button class="primary" onClick={() => play(chosen)}>
              Play it
            </button>
          ) : (
            <button onClick={() => edit(emptyPuzzle(edition))}>Clear</button>
          )}
          <button aria-disabled={!undo} data-repeats onClick={() => undo?.()}>
            Undo
          </button>
        </div>
      </div>
      <div class="side">
        {!answer.problem || problem ? (
          <p
            class={`status ${problem ? 'bad' : 'plain'} ${problem || editor.target || rows.length === 0 ? '' : 'visually-hidden'}`}
            role="status"
          >
            {problem || news}
          </p>
        ) : (
          <Failure answer={answer} />
        )}
        {editor.target && <LetterPad keys={editor.pad} onDone={() => editor.setTarget(null)} />}
        <section class="card" aria-label={tab}>
          <div class="tabs">
            {TABS.map((name) => (
              <button key={name} aria-pressed={name === tab} onClick={() => (setTab(name), editor.setTarget(null))}>
                {name}
              </button>
            ))}
          </div>
          {tab === 'Plays' && <FilterBar filters={filters} square={editor.square} onChange={setFilters} />}
          {tab !== 'Position' && unlisted.length > 0 && (
            <p class="meaning doubt">{describeUnlisted(unlisted.map(({ word }) => word))}</p>
          )}
          {tab === 'Plays' && note && <p class="meaning">{note}</p>}
          {tab === 'Plays' && rows.length > 0 && (
            <MoveTable
              label="Plays"
              rows={rows}
              chosen={chosen && writeMove(chosen.move)}
              onChoose={(row) => choose(chosen && writeMove(chosen.move) === writeMove(row.move) ? null : row)}
              onConfirm={play}
              onPoint={(row) => setPreview(row && isFresh ? previewOf(grid, [row.move]) : null)}
            />
          )}
          {tab === 'Analysis' && (
            <p class="meaning">Winning chances at {puzzle.scores.join(' to ')}. Set the scores under Position.</p>
          )}
          {tab === 'Analysis' && rack.tiles.length > 0 && (
            <AnalysisPanel
              topic={{ cgp, list }}
              grid={grid}
              onPreview={setPreview}
              onChoose={choose}
              key={cgp + list}
            />
          )}
          {tab === 'Position' && <PositionPanel {...open} list={list} chooseList={chooseList} />}
        </section>
      </div>
    </div>
  );
}

export function FinderScreen({ address }: { address: string }): JSX.Element {
  const open = usePuzzle(address);
  return (
    <InEdition choice={open.puzzle.edition.choice}>
      <Finder {...open} />
    </InEdition>
  );
}
