import type { Duplicate } from '../../game/duplicate/duplicate';
import type { DuplicateView } from '../../game/duplicate/view';
import { badArgument, isObject } from '../../support/arguments';

/** It does not load the class, which a page that only prints a view would have to download. */
export function asView(game: Duplicate | DuplicateView): DuplicateView {
  const given: unknown = game;
  if (isObject(given) && typeof given.viewFor === 'function') {
    const view = (game as Duplicate).viewFor(null);
    if (Array.isArray(view.rounds)) return view;
  } else if (isObject(given) && Array.isArray(given.rounds) && Array.isArray(given.standings) && isObject(given.rules))
    return game as DuplicateView;
  throw badArgument('The game', 'a Duplicate or a view of one', game);
}
