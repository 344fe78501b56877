import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import type { RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import type { Command } from 'commander';
import { ScrabbleError } from '../../support/errors';
import { shownPath } from '../files';
import { wholeNumber } from '../options';
import { print, warn } from '../output';
import { exportPage, pageFiles } from '../page-files';

const HOST = '127.0.0.1';
/** Browsers keep saved games by address, so a steady port is what brings them back. */
const DEFAULT_PORT = 7272;

const CONTENT_TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.gz': 'application/gzip',
};

// The page carries its full policy in a meta tag, for other hosts. A tag cannot forbid framing or bind the worker.
const HEADERS = {
  'Content-Security-Policy': "default-src 'self'; object-src 'none'; frame-ancestors 'none'",
  'X-Content-Type-Options': 'nosniff',
  'Cache-Control': 'no-cache',
};

/** An address is only ever looked up in the list of the page's files, and never becomes a path. */
function servePage(files: ReadonlyMap<string, string>): RequestListener {
  return async ({ method, url = '/' }, response) => {
    const path = files.get(url.split('?')[0].slice(1) || 'index.html');
    const body = path && (await readFile(path).catch(() => undefined));
    if (method !== 'GET' && method !== 'HEAD') response.writeHead(405, { ...HEADERS, Allow: 'GET, HEAD' }).end();
    else if (!body) response.writeHead(404, { ...HEADERS, 'Content-Type': CONTENT_TYPES['.txt'] }).end('Not found\n');
    else
      response
        .writeHead(200, { ...HEADERS, 'Content-Type': CONTENT_TYPES[extname(path)], 'Content-Length': body.length })
        .end(body);
  };
}

async function serve(port: number): Promise<void> {
  const { createServer } = await import('node:http');
  const server = createServer(servePage(pageFiles())).listen(port, HOST);
  await once(server, 'listening').catch(({ code }: NodeJS.ErrnoException) => {
    const cause = code === 'EADDRINUSE' ? 'is already in use, perhaps by this page' : `cannot be used (${code})`;
    throw new ScrabbleError(
      'BAD_INPUT',
      `Port ${port} ${cause}. Choose another with --port, or --port 0 for any free one.`,
    );
  });
  print(`http://${HOST}:${(server.address() as AddressInfo).port}/`);
  warn('Open that address in your browser. Ctrl-C stops the server.');
}

export function addWeb(program: Command): void {
  program
    .command('web')
    .description('play both games in your browser')
    .option(
      '-p, --port <number>',
      'the port on 127.0.0.1; 0 picks a free one',
      wholeNumber('--port', 0, 65535),
      DEFAULT_PORT,
    )
    .option('--export <folder>', 'write the page out for any static host, instead of serving it')
    .action(async (flags: { port: number; export?: string }) => {
      if (flags.export === undefined) await serve(flags.port);
      else print(`Wrote ${exportPage(flags.export)} files to ${shownPath(flags.export)}.`);
    });
}
