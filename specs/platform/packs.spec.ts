import { gzipSync } from 'node:zlib';
import { load } from '../../scrabble';
import * as browser from '../../src/platform/browser';
import * as node from '../../src/platform/node';
import { refusalOf } from '../support/helpers';

afterEach(() => jest.restoreAllMocks());

const answerWith = (...responses: Response[]) =>
  jest.spyOn(globalThis, 'fetch').mockImplementation(async () => responses.shift()!);

test('in Node, load needs no address and refuses an unknown pack', async () => {
  await expect(load(['movies'])).resolves.toBeUndefined();
  await expect(load(['../secret' as 'movies'])).rejects.toMatchObject({ code: 'BAD_INPUT' });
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
