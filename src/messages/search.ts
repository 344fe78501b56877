// Why a search for words is refused.
import { messages } from './message';

export const SEARCH = messages('search', {
  badCount: '{field} must be a number, or a range such as 2-4 or 2-, not {value}.',
  badLength: 'The length must be a whole number from 1 to {most}, not {value}.',
  badRank: 'Ranks count from 1.',
  blankIncluded: 'includes must be letters, not {value}.',
});
