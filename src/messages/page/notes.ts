// Notes in a review, and the records that are kept for it.
import { labels } from '../message';

export const NOTES_TEXT = labels('page.notes', {
  note: 'Note on this turn',
  savedAsYouType: 'Saved as you type',
  atLimit: 'A note can have at most {most} characters.',
  unreadable: 'Your notes on this game cannot be read. {cause}',
  download: 'Download GCG with notes',
  deletedToo: 'Your notes are deleted too.',
  moreRecords: '{count, plural, one {# more record} other {# more records}}',
});
