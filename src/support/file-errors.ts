const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'part of its path is not a folder',
  EEXIST: 'a file is in the way',
  EISDIR: 'it is a folder',
  EFTYPE: 'it is not a plain file',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'your share of the disk is full',
  EFBIG: 'it would pass the limit on the size of a file',
  ENAMETOOLONG: 'its name is too long',
};

/** What the system's code for a failed file operation means. */
export function describeFileError(code: string): string {
  return CAUSES[code] ?? code;
}
