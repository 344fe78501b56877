import { createHash, createHmac, randomBytes } from 'node:crypto';

/** Whoever knows an id can watch, so it too cannot be guessed. Hex is safe in a file's name on any system. */
export const newId = (): string => randomBytes(10).toString('hex');
export const isId = (text: string): boolean => /^[\da-f]{20}$/.test(text);

export const newInvite = (): string => randomBytes(16).toString('hex');
export const newToken = (): string => randomBytes(32).toString('hex');

/** A key's token for one game. It does not give the key away. */
export const tokenFrom = (key: string, id: string): string => createHmac('sha256', key).update(id).digest('hex');

/** Secrets are long and random, so a plain hash is enough, and comparing hashes tells an attacker nothing. */
export const hashOf = (secret: string): string => createHash('sha256').update(secret).digest('hex');

/** What the server knows a key by. */
export const personOf = (key: string): string => hashOf(`person ${key}`);
