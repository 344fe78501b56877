// Writes the films, best known first, as "title, years, other titles…": npx tsx tools/data/movies.ts
import { lettersAndDigits } from '../../src/support/accents';
import { readList, writeData } from './files';
import { sourceFilms } from './names/film-source';
import { shortTitlesOf, spellingsOf, withOrWithoutArticle } from './names/film-titles';
import { Register } from './names/register';

/** A remake is the same word in a chain, and so the same entry. A series has no years, unless a film has its name. */
interface Film {
  titles: string[];
  years: number[];
  isSeries?: boolean;
}

/** The source gives the year of release in the USA, which can be a little later. */
const YEARS_LATE = 2;

const series = readList('film-series.txt').map((line) => line.split(' = '));
const shortTitles = (title: string): string[] => shortTitlesOf(title, series);
const allForms = (titles: string[]): string[] => titles.flatMap(spellingsOf).flatMap(withOrWithoutArticle);
const keysOf = (titles: string[]): string[] => allForms(titles).map(lettersAndDigits);

const films: Film[] = [];
const byMainTitle = new Register<Film>();
const isOf = ({ years }: Film, year: number, slack: number): boolean => years.some((own) => Math.abs(own - year) <= slack);

function add(titles: string[], year: number, known = byMainTitle.ownerOf(titles[0])): Film {
  const film = known ?? { titles: [], years: [] };
  if (!known) films.push(film);
  film.titles.push(...titles);
  if (!isOf(film, year, YEARS_LATE)) film.years.push(year);
  byMainTitle.claim(film, spellingsOf(film.titles[0]));
  return film;
}

// Each year's best known come first, and of those the latest.
const listed = readList('movies.txt')
  .flatMap((line) =>
    line
      .slice(5)
      .split(' | ')
      .map((entry, place, all) => ({ titles: entry.split(' = '), year: Number(line.slice(0, 4)), rank: (place + 1) / all.length })),
  )
  .sort((a, b) => a.rank - b.rank || b.year - a.year)
  .map(({ titles, year }) => add(titles, year))
  .map((film) => ({ film, whole: new Set(keysOf(film.titles)), short: new Set(keysOf(film.titles.flatMap(shortTitles))) }));

/** The listed film that the source has under another title. Sequels share short titles, so the year must be closer then. */
function listedAs(title: string, year: number): Film | undefined {
  const [whole, short] = [keysOf([title]), keysOf(shortTitles(title))];
  const shares = (keys: string[], others: Set<string>): boolean => keys.some((key) => others.has(key));
  const found =
    listed.find((each) => shares(whole, each.whole) && isOf(each.film, year, YEARS_LATE)) ??
    listed.find((each) => (shares(whole, each.short) || shares(short, each.whole)) && isOf(each.film, year, 0));
  return found?.film;
}

for (const { titles, year } of sourceFilms())
  add(titles, year, byMainTitle.ownerOf(titles[0]) ?? listedAs(titles[0], year));

// The surest names are claimed first.
const register = new Register<Film>();
for (const film of films) register.claim(film, film.titles.slice(0, 1));
for (const film of films) register.claim(film, film.titles);
for (const film of films) register.claim(film, allForms(film.titles));
for (const titles of series) {
  const film = register.ownerOf(titles[0]) ?? { titles, years: [] };
  if (film.years.length === 0) films.push(film);
  film.isSeries ||= register.namesOf(film).length === 0 || lettersAndDigits(film.titles[0]) === lettersAndDigits(titles[0]);
  register.claim(film, allForms(titles));
}
// The first of a series has the best claim to its name, but a well-known film has a better one than an obscure.
const wellKnown = new Set(listed.map(({ film }) => film));
const inTurn = (a: Film, b: Film): number =>
  Number(wellKnown.has(b)) - Number(wellKnown.has(a)) || Math.min(...a.years) - Math.min(...b.years) || 0;
for (const film of films.toSorted(inTurn))
  register.claim(film, allForms(film.titles.flatMap(shortTitles)));
for (const film of films.filter(({ years }) => years.length > 0))
  register.claim(film, allForms(film.titles.filter((title) => register.ownerOf(`${title} 2`)).map((title) => `${title} 1`)));

writeData('movies.txt.gz', films.map((film) => register.lineOf(film, [...film.years.sort(), ...(film.isSeries ? ['series'] : [])].join(', '))));
