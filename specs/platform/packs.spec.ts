import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { Edition, load } from '../../scrabble';
import { allPackFiles, variantOf } from '../../src/editions/packs';
import * as browser from '../../src/platform/browser';
import * as node from '../../src/platform/node';
import { workspace } from '../support/command';
import { refusalOf, ROOT } from '../support/helpers';

afterEach(() => jest.restoreAllMocks());

const answerWith = (...responses: Response[]) =>
  jest.spyOn(globalThis, 'fetch').mockImplementation(async () => responses.shift()!);

test('in Node, load needs no address and refuses an unknown pack', async () => {
  await expect(load(['movies'])).resolves.toBeUndefined();
  await expect(load(['../secret' as 'movies'])).rejects.toMatchObject({ code: 'BAD_INPUT' });
});

test('in Node, load reads a copy of the data, and passes over an address that is meant for a browser', async () => {
  const { path } = workspace({ 'rhymes.txt.gz': gzipSync('a copy'), 'leaves-french.bin.gz': 'cut short' });
  await load(['rhymes'], { baseUrl: pathToFileURL(path('.')) });
  expect(Buffer.from(node.readPack('rhymes')).toString()).toBe('a copy');
  await expect(load(['cities'], { baseUrl: '/assets/scrabble-data/' })).resolves.toBeUndefined();
  await expect(load(['leaves'], { baseUrl: path('.'), edition: 'french' })).rejects.toThrow(/french.bin.gz is damaged/);
  await expect(load(['leaves'], { baseUrl: 'file://elsewhere/data' })).rejects.toMatchObject({ code: 'BAD_INPUT' });
});

test('in Node, a pack that is nowhere says how a bundled program finds it', async () => {
  expect(refusalOf(() => node.readPack('dictionary', 'klingon'))).toMatchObject({
    code: 'NOT_LOADED',
    message: expect.stringContaining("load(['dictionary'], { baseUrl: folder, edition: 'klingon' })"),
  });
  await expect(node.fetchPack('dictionary', 'nowhere', 'klingon')).rejects.toThrow(/is not in nowhere/);
});

test('the browser twin offers nothing that Node lacks', () =>
  expect(Object.keys(node)).toEqual(expect.arrayContaining(Object.keys(browser))));

describe('in a browser', () => {
  test('a pack that is not loaded says how to load it', () =>
    expect(refusalOf(() => browser.readPack('leaves'))).toMatchObject({
      code: 'NOT_LOADED',
      message: expect.stringContaining("load(['leaves'])"),
    }));

  test('a pack is fetched once, and unzipped', async () => {
    const fetch = answerWith(new Response(gzipSync('Oslo')));
    await Promise.all([browser.fetchPack('cities', '/assets/'), browser.fetchPack('cities', '/assets/')]);
    expect(fetch.mock.calls).toEqual([['/assets/cities.txt.gz']]);
    expect(Buffer.from(browser.readPack('cities')).toString()).toBe('Oslo');
  });

  test('a failed download can be tried again, from a host that has already unzipped it', async () => {
    answerWith(
      new Response('', { status: 404 }),
      new Response('<p>', { headers: { 'content-type': 'text/html' } }),
      new Response('Up'),
    );
    await expect(browser.fetchPack('movies', 'data')).rejects.toThrow(/404/);
    await expect(browser.fetchPack('movies', 'data')).rejects.toThrow(/web page/);
    await browser.fetchPack('movies', 'data');
    expect(Buffer.from(browser.readPack('movies')).toString()).toBe('Up');
  });

  test('there is no DICT server', () =>
    expect(browser.converse()).rejects.toMatchObject({ code: 'SERVER_UNAVAILABLE' }));
});

test("every edition's packs are in the package, and Wordfeud's tiles have their own leave values on any board", () => {
  expect(allPackFiles().filter((file) => !existsSync(join(ROOT, 'data', file)))).toEqual([]);
  const editions = ['feud', { base: 'feud-dutch', board: 'standard' as const }, 'feud-french', 'feud-german'];
  expect(editions.map((each) => variantOf('leaves', new Edition(each)))).toEqual([
    'feud',
    'feud-dutch',
    'french',
    null,
  ]);
});
