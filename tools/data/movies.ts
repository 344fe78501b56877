// Writes the films, best known first, as "title, years": npx tsx tools/data/movies.ts
import { readList, readSource, writeData } from './files';

interface Movie {
  Title: string | number | null;
  'Release Date': string;
  'IMDB Votes': number | null;
}

/** The source was made from two-digit years, and none of its films is later than this. */
const LAST_YEAR = 2011;

/** The source's accents are Latin-1 bytes that were once read as Mac Roman. */
const MAC_ROMAN = new TextDecoder('macintosh').decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));

function mendTitle(title: string): string {
  return title
    .replace(/[^ -~³]/g, (garbled) => ({ '¢': 'c', Ö: '…' })[garbled] ?? String.fromCharCode(MAC_ROMAN.indexOf(garbled)))
    .replace(/ \(.*\)$/, '')
    .replace(/^(.*), (The|Das|Les)$/, '$2 $1');
}

const sourced = (JSON.parse(readSource('vega-datasets/data/movies.json')) as Movie[])
  .filter(({ Title }) => Title !== null)
  .sort((a, b) => (b['IMDB Votes'] ?? 0) - (a['IMDB Votes'] ?? 0))
  .map((movie): [string, number] => {
    const year = Number(movie['Release Date'].slice(-4));
    return [mendTitle(String(movie.Title)), year > LAST_YEAR ? year - 100 : year];
  });
const added = readList('movies.txt').flatMap((line) => {
  const [year, titles] = [Number(line.slice(0, 4)), line.slice(5).split(' | ')];
  return titles.map((title): [string, number] => [title, year]);
});

const WELL_KNOWN = 300;
const years = new Map<string, number[]>();
for (const [title, year] of [...sourced.slice(0, WELL_KNOWN), ...added, ...sourced.slice(WELL_KNOWN)]) {
  const known = years.get(title) ?? [];
  // The source gives the year of release in the USA, which can be a little later.
  if (known.every((other) => Math.abs(other - year) > 2)) years.set(title, [...known, year]);
}
writeData('movies.txt.gz', [...years].map(([title, released]) => `${title}\t${released.sort().join(', ')}`));
