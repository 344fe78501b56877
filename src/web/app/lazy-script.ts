import { SESSION } from '../../messages/session';
import { ScrabbleError } from '../../support/errors';
import { inVersionFolder } from './version-folder';

const styles = new Map<string, Promise<unknown>>();

function loadStyles(file: string): Promise<unknown> {
  return new Promise((onload, onerror) => {
    const link = { rel: 'stylesheet', href: inVersionFolder(file), onload, onerror };
    document.head.append(Object.assign(document.createElement('link'), link));
  });
}

/** Resolves to a script that is loaded on first use, once its style sheet is there too. */
export async function withStyles<Script>(script: Promise<Script>, file: string): Promise<Script> {
  if (!styles.has(file)) styles.set(file, loadStyles(file));
  try {
    return (await Promise.all([script, styles.get(file)]))[0];
  } catch {
    throw new ScrabbleError('NOT_LOADED', SESSION.notStarted);
  }
}
