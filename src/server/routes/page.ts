// Serving the page's files from memory.
import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { html } from 'hono/html';
import { getMimeType } from 'hono/utils/mime';

/** Each file's bytes, by its address under the page. An address is only looked up here, and never becomes a path. */
export type PageFiles = ReadonlyMap<string, Uint8Array>;

/** The folder of one version's files, which therefore never change. */
const VERSION_FOLDER = /^v-\w+\//;

/** The files with a meta tag added to the page. */
export function withTag(files: PageFiles, name: string, content: string): PageFiles {
  const tag = html`<meta name="${name}" content="${content}" />`;
  const index = new TextDecoder().decode(files.get('index.html')).replace('</head>', () => `${tag}</head>`);
  return new Map(files).set('index.html', new TextEncoder().encode(index));
}

export function createPage(getFiles: () => PageFiles): Hono {
  return new Hono()
    .use(compress())
    .get('*', (call) => {
      const files = getFiles();
      const asked = call.req.path.slice(1) || 'index.html';
      // A program may fetch a pack from /data, without knowing the version.
      const bytes = files.get(asked) ?? [...files].find(([name]) => name.replace(VERSION_FOLDER, '') === asked)?.[1];
      if (!bytes) return call.text('Not found\n', 404);
      if (VERSION_FOLDER.test(asked)) call.header('Cache-Control', 'max-age=31536000, immutable');
      return call.body(bytes as Uint8Array<ArrayBuffer>, 200, {
        'Content-Type': getMimeType(asked) ?? 'application/octet-stream',
      });
    })
    .all('*', (call) => call.body(null, 405, { Allow: 'GET, HEAD' }));
}
