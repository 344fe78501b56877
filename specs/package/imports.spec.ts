import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from '../support/helpers';

test('no file of the source imports itself through others, even for a type', () => {
  const files = readdirSync(join(ROOT, 'src'), { recursive: true, encoding: 'utf8' }).filter((name) =>
    /\.tsx?$/.test(name),
  );
  const moduleOf = (path: string) => path.replace(/([\\/]index)?\.tsx?$/, '');
  const left = new Map(
    files.map((file) => {
      const imports = readFileSync(join(ROOT, 'src', file), 'utf8').match(/(?<=from ')\.[^']*/g) ?? [];
      return [moduleOf(file), imports.map((path) => join(dirname(file), path))];
    }),
  );
  // Files that import none of those left are taken away, which leaves any circle and what imports it.
  for (let size = -1; size !== left.size;) {
    size = left.size;
    for (const [file, imports] of left) if (!imports.some((other) => left.has(other))) left.delete(file);
  }
  expect([files.length > 100, [...left.keys()]]).toEqual([true, []]);
});
