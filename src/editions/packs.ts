// Which data packs an edition uses, and fetching them.
import { fetchPack } from '#platform';
import { PACK_FILES, packFile, type PackName } from '../platform/packs';
import { badArgument, isObject, requireOneOf, requireOptions, requireString } from '../support/arguments';
import { cachedBy } from '../support/cache';
import { Edition, editionOf, type EditionChoice } from './edition';
import { hasBuiltInList, NAMED_EDITIONS } from './named';
import { namedSpec } from './spec';

/** Options of {@link load}. */
export interface LoadOptions {
  /**
   * Where a copy of the package's `data` folder is, as text or a URL. In a browser the default is `data/` beside the
   * page. In Node it is a path or a `file:` URL, which only a bundled program needs.
   */
  baseUrl?: string | { readonly href: string };
  /** The edition whose `dictionary`, `vocabulary` and `leaves` are meant. The default is `'english'`. */
  edition?: EditionChoice;
}

/** Each named edition with a built-in list has trained leave values, which serve any with the same tiles and rack. */
const trainedEdition = cachedBy((edition: Edition): string | null => {
  const tilesOf = ({ language, tiles }: Pick<Edition, 'tiles' | 'language'>): string =>
    JSON.stringify([language, tiles]);
  const name = Edition.names.find((each) => tilesOf(namedSpec(each)) === tilesOf(edition));
  if (!name || !hasBuiltInList(edition.language) || editionOf(name).rackSize !== edition.rackSize) return null;
  return NAMED_EDITIONS[name].leaves ?? name;
});

/** The variant of a pack that an edition uses, or null if it has none. */
export function variantOf(pack: PackName, edition: Edition): string | null {
  if (pack === 'leaves') return trainedEdition(edition);
  if (pack !== 'dictionary' && pack !== 'vocabulary') return 'english';
  return hasBuiltInList(edition.language) ? edition.language : null;
}

/** The names of all the packs' files, for every edition. */
export function allPackFiles(): string[] {
  const files = (Object.keys(PACK_FILES) as PackName[]).flatMap((pack) =>
    Edition.names.flatMap((name) => variantOf(pack, editionOf(name)) ?? []).map((variant) => packFile(pack, variant)),
  );
  return [...new Set(files)];
}

/**
 * Fetches data packs. A browser must await this before it uses them, and so must a bundled Node program, with the
 * `baseUrl` of their folder. Otherwise Node reads each on first use.
 *
 * @throws Rejects with `BAD_INPUT` for an unknown pack, or `NOT_LOADED` if one cannot be fetched.
 */
export async function load(packs: readonly PackName[], options: LoadOptions = {}): Promise<void> {
  if (!Array.isArray(packs)) throw badArgument('The packs', 'an array of names', packs);
  for (const pack of packs) requireOneOf(pack, 'A pack', Object.keys(PACK_FILES));
  const { baseUrl, edition: choice } = requireOptions(options);
  const address =
    baseUrl === undefined ? undefined : requireString(isObject(baseUrl) ? baseUrl.href : baseUrl, 'baseUrl');
  const edition = editionOf(choice);
  const fetches = packs.map((pack) => {
    const variant = variantOf(pack, edition);
    return variant === null ? undefined : fetchPack(pack, address, variant);
  });
  await Promise.all(fetches);
}
