// The films of vega-datasets, the most voted for first.
import { readList, readSource } from '../files';

interface Movie {
  Title: string | number | null;
  'Release Date': string;
  'IMDB Votes': number | null;
}

/** The source was made from two-digit years, and none of its films is later than this. */
const LAST_YEAR = 2011;

/** The source's accents are Latin-1 bytes that were once read as Mac Roman. */
const MAC_ROMAN = new TextDecoder('macintosh').decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));

const corrections = new Map(
  readList('film-corrections.txt').map((line) => {
    const [title, sign, better] = line.split(/ ([>=]) /);
    return [title, sign === '>' ? [better] : [better, title]];
  }),
);

function mendedTitles(title: string): string[] {
  const mended = title
    .replace(/[^ -~³]/g, (garbled) => ({ '¢': 'c', Ö: '…' })[garbled] ?? String.fromCharCode(MAC_ROMAN.indexOf(garbled)))
    .replace(/ \(.*\)$/, '')
    .replace(/^(.*), (The|Das|Les)$/, '$2 $1');
  return corrections.get(mended) ?? [mended];
}

export function sourceFilms(): { titles: string[]; year: number }[] {
  return (JSON.parse(readSource('vega-datasets/data/movies.json')) as Movie[])
    .filter(({ Title }) => Title !== null)
    .sort((a, b) => (b['IMDB Votes'] ?? 0) - (a['IMDB Votes'] ?? 0))
    .map((movie) => {
      const year = Number(movie['Release Date'].slice(-4));
      return { titles: mendedTitles(String(movie.Title)), year: year > LAST_YEAR ? year - 100 : year };
    });
}
