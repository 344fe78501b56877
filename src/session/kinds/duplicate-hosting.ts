// What a server may be asked for in a duplicate room, and what it keeps secret.
import { duplicateRules, MOST_IN_DUPLICATE, ROOM_SECONDS } from '../../game/duplicate/rules';
import type { SavedDuplicate } from '../../game/duplicate/saved-duplicate';
import { badArgument, isObject, requireOneOf } from '../../support/arguments';
import { hostedEdition } from '../hosted-edition';
import type { Hosting } from '../kind';

/** There is no seed, since a player could search for it and so know every draw. */
const RULES = ['secondsPerRound', 'variant', 'joker', 'allowOffensive', 'sheet'];

export const duplicateHosting: Omit<Hosting<unknown>, 'thread'> = {
  mostSeats: MOST_IN_DUPLICATE,
  levels: [],
  terms({ edition: asked, rules: given = {} }) {
    if (!isObject(given)) throw badArgument("A room's rules", 'an object', given);
    for (const name of Object.keys(given)) requireOneOf(name, "A rule's name", RULES);
    const edition = hostedEdition(asked);
    const { secondsPerRound, variant, joker, allowOffensive } = duplicateRules(edition, {
      secondsPerRound: ROOM_SECONDS,
      ...given,
    });
    const rules = { secondsPerRound, variant, joker, allowOffensive };
    return { edition: edition.choice, rules, secretRules: { sheet: given.sheet } };
  },
  needsNoList: (rules) => 'sheet' in rules && rules.sheet !== undefined,
  /** A class that stops early may play the rest of its sheet another day. */
  publicSave(text) {
    const save = JSON.parse(text) as SavedDuplicate;
    const played = save.rounds.length;
    return JSON.stringify({ ...save, sheet: played > 0 ? save.sheet?.slice(0, played) : undefined });
  },
};
