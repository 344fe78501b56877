// The language switch.
import { labels } from '../message';

export const LANGUAGE_TEXT = labels('page.language', {
  language: 'Language',
  current: 'Language: {name}',
  modelWritten: 'The translations are model-written: an AI model made them, and no native speaker has checked them.',
  notDownloaded: '{name} could not be downloaded. Check your connection, or reload the page.',
});
