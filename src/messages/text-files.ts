// Files that cannot be read as text.
import { messages } from './message';

export const TEXT_FILES = messages('textFiles', {
  tooLarge: 'A {name} can be at most {megabytes} MB.',
  binary: 'This is a binary file, but a {name} is plain text.',
  maybeUtf16:
    'This is a binary file, but a {name} is plain text. If it is UTF-16 text, name its encoding (--encoding), such as utf-16le.',
  nameEncoding:
    "Line {line} is not {encoding} text. Mend it, or name the file's encoding (--encoding), such as {likely}.",
  saveAsUtf8: 'Line {line} is not {encoding} text. Mend it, or save the file as UTF-8.',
  usualEncodings: 'windows-1252 for Western Europe or windows-1250 for Central Europe',
  openQuote: 'Line {line} has a quotation mark that does not close its cell.',
});
