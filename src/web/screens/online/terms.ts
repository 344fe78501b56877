// All that someone agrees to by taking a seat.
import { findBuiltInRange } from '../../../chain/built-in-ranges';
import { editionOf } from '../../../editions/edition';
import type { Rules } from '../../../game/rules/rules';
import { CHALLENGE_TERMS, GOING_OUT_TERMS, ONLINE_TEXT, SCORING_TERMS } from '../../../messages/page/online';
import type { Update } from '../../../session/hosting';
import { editionLabel } from '../../parts/edition-choice';
import { describeLimits } from '../../parts/limit-fields';

interface ChainRules {
  range: string[];
  scoring: keyof typeof SCORING_TERMS;
  turnSeconds: number | null;
  sessionMinutes: number | null;
  deadEnds: boolean;
}

function chainTerms({ range, scoring, turnSeconds, sessionMinutes, deadEnds }: ChainRules): string[] {
  const ranges = range.map((name) => findBuiltInRange(name)?.range.description);
  return [
    ONLINE_TEXT.chainTerms({ terms: ranges.join(' ') }),
    SCORING_TERMS[scoring],
    turnSeconds ? ONLINE_TEXT.secondsATurn({ count: turnSeconds }) : ONLINE_TEXT.noTurnLimit,
    sessionMinutes ? ONLINE_TEXT.minutesASession({ count: sessionMinutes }) : ONLINE_TEXT.noSessionLimit,
    deadEnds ? ONLINE_TEXT.deadEnds : ONLINE_TEXT.noDeadEnds,
  ];
}

function gameTerms({ edition = '', rules, dictionary }: Update): string[] {
  const { blanks, challenge, goingOut, minutes, incrementSeconds, overtimeMinutes = 10, daysPerTurn } = rules as Rules;
  const parts = [
    typeof edition === 'string' ? editionLabel(edition) : edition.name,
    dictionary && ONLINE_TEXT.wordsOf({ list: dictionary.name }),
    blanks === 0 ? ONLINE_TEXT.noBlanks : ONLINE_TEXT.blanks({ count: blanks }),
    challenge && CHALLENGE_TERMS[challenge],
    minutes ? ONLINE_TEXT.minutesEach({ count: minutes }) : ONLINE_TEXT.noClock,
  ];
  return [
    ONLINE_TEXT.gameTerms({ terms: parts.filter(Boolean).join(', ') }),
    minutes && incrementSeconds ? ONLINE_TEXT.increment({ count: incrementSeconds }) : '',
    !minutes ? '' : overtimeMinutes ? ONLINE_TEXT.overtime({ count: overtimeMinutes }) : ONLINE_TEXT.noOvertime,
    daysPerTurn ? ONLINE_TEXT.daysATurn({ count: daysPerTurn }) : '',
    ...describeLimits(rules as Rules, editionOf(edition || undefined)),
    GOING_OUT_TERMS[goingOut],
  ].filter(Boolean);
}

export function describeTerms(update: Update): string[] {
  return update.kind === 'chain' ? chainTerms(update.rules as ChainRules) : gameTerms(update);
}
