// An edition on a board of its own, as each of Wordfeud's random boards is, and that board as one line of text.
import { editionOf, type Edition } from './edition';
import { NAMED_BOARDS } from './named';
import { UNNAMED } from './spec';

/** In the form of {@link EditionSpec.board}. */
export function boardRowsOf(edition: Edition): readonly string[] {
  const { board } = edition.toJSON();
  return typeof board === 'string' ? NAMED_BOARDS[board] : board;
}

/** It keeps a name that it was given, but not the name of its base, unless the board makes it that edition again. */
export function withBoard(edition: Edition, rows: readonly string[]): Edition {
  const { name, ...spec } = edition.toJSON();
  const changed = editionOf({ ...spec, board: [...rows], ...(name !== spec.base && name !== UNNAMED && { name }) });
  return typeof changed.choice === 'string' ? editionOf(changed.choice) : changed;
}

/** The named edition from which this one differs only in where the premium squares are. */
export function rearrangedFrom(edition: Edition): Edition | undefined {
  if (edition.name !== UNNAMED) return undefined;
  const base = editionOf(edition.toJSON().base);
  return base.size === edition.size && withBoard(edition, boardRowsOf(base)) === base ? base : undefined;
}

/** As CGP writes tiles: a slash between rows, and a number for each run of plain squares. */
export const formatLayout = (rows: readonly string[]): string =>
  rows.join('/').replace(/\.+/g, ({ length }) => String(length));

/** Undefined for a board's name. The rows are checked when an edition is made of them. */
export function parseLayout(text: string): string[] | undefined {
  if (!text.includes('/')) return undefined;
  return text.replace(/\d+/g, (run) => (run.length > 2 ? run : '.'.repeat(Number(run)))).split('/');
}
