// The page's own patterns for the messages that name a command-line flag, or are otherwise meant for a programmer.

const NO_LIST = 'The {name} edition has no built-in word list. Add your own under Word lists.';

export const PAGE_WORDINGS: Readonly<Record<string, string>> = {
  'editions.noList': NO_LIST,
  'editions.debianList': NO_LIST,
  'server.listDamaged': "Its word list, {name}, is missing or damaged. The server's owner can put it back.",
  'editions.whichEdition': 'Say which edition it is.',
  'records.unknownTiles': '{text} is not made of the tiles {tiles} and ?. Is it from another edition?',
  'search.blankIncluded': 'Includes must be letters, with no blank, not {value}.',
  'server.notSaved': 'The server could not store that. Nothing has changed, so try again later.',
  'lists.whichColumn':
    'Line {line}, {text}, has several words. Which column is the list? Give its heading, or else its number.',
  'lists.phrases': 'Line {line}, {text}, has several words. Put # before each line that is a phrase.',
  'lists.maybeTitle':
    'Line {line}, {text}, may be a word or a title. Write it like the rest, put # before it, or name it as a heading.',
  'lists.maybeHeadings':
    'Line {line}, {text}, may be a word or a row of headings. Give the heading of the column, or else its number.',
  'lists.maybeNote': 'Line {line}, {text}, may hold a word or a note. Put # before a note, or choose a column.',
  'textFiles.maybeUtf16':
    'This is a binary file, but a {name} is plain text. If it is UTF-16 text, name its encoding, such as utf-16le.',
  'textFiles.nameEncoding':
    "Line {line} is not {encoding} text. Mend it, or name the file's encoding, such as {likely}.",
};
