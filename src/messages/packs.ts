// Data packs that cannot be had.
import { messages } from './message';

export const PACKS = messages('packs', {
  notDownloaded: 'Could not download {url} ({cause}).',
  status: 'status {status}',
  webPage: 'the server sent a web page',
  damaged: '{path} is damaged. Install or copy it again.',
});
