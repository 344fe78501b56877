// Finds the messages that some programs can show, by reading what is left of them once they are bundled.
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build, type Platform, type Plugin } from 'esbuild';
import ts from 'typescript';
import type { ByKey } from './catalogs';

export interface Usage {
  /** Every message of the catalogs that are imported. */
  readonly english: ByKey;
  readonly used: ReadonlySet<string>;
  /** Labels that become words as their module loads, which is before the page has its language. */
  readonly early: ReadonlySet<string>;
}

interface Catalog {
  readonly area: string;
  readonly patterns: ByKey;
  readonly isLabels: boolean;
}

const textIn = (node: ts.Node): string => (node as ts.StringLiteral | ts.Identifier).text;

function catalogIn({ initializer: call }: ts.VariableDeclaration): Catalog | undefined {
  if (!call || !ts.isCallExpression(call) || !/^(messages|labels)\d*$/.test(textIn(call.expression))) return undefined;
  const [area, body] = call.arguments;
  if (!body || !ts.isObjectLiteralExpression(body)) return undefined;
  const entries = body.properties
    .filter(ts.isPropertyAssignment)
    .map((each) => [each.name, each.initializer].map(textIn));
  return {
    area: textIn(area),
    patterns: Object.fromEntries(entries),
    isLabels: /^labels/.test(textIn(call.expression)),
  };
}

/** The names that an index can be: those that it spells out, or else all of them. */
function namesFor(index: ts.Expression, all: string[]): string[] {
  if (ts.isStringLiteralLike(index)) return [index.text];
  if (ts.isConditionalExpression(index))
    return [index.whenTrue, index.whenFalse].flatMap((each) => namesFor(each, all));
  if (!ts.isTemplateExpression(index)) return all;
  const fixed = [index.head, ...index.templateSpans.map(({ literal }) => literal)].map(textIn);
  return all.filter((name) => new RegExp(`^${fixed.join('.*')}$`).test(name));
}

/** A catalog that is passed on whole, or indexed by a variable, is a table, and all of it counts as used. */
function namesReadAt(reference: ts.Identifier, all: string[]): string[] {
  const { parent } = reference;
  if (ts.isPropertyAccessExpression(parent) && parent.expression === reference) return [parent.name.text];
  if (ts.isElementAccessExpression(parent) && parent.expression === reference)
    return namesFor(parent.argumentExpression, all);
  return (parent as ts.NamedDeclaration).name === reference ? [] : all;
}

/** A module that is imported on demand becomes an entry too, since esbuild would wrap it and all its imports in functions. */
async function bundled(entries: readonly string[], platform: Platform): Promise<string> {
  const all = new Set(entries.map((path) => resolve(path)));
  const { size } = all;
  const onDemand: Plugin = {
    name: 'on-demand',
    setup: ({ onResolve }) =>
      onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
        if (kind !== 'dynamic-import' && kind !== 'require-call') return undefined;
        const file = ['.ts', '.tsx'].map((ending) => resolve(resolveDir, path + ending)).find(existsSync);
        if (file) all.add(file);
        return { external: true };
      }),
  };
  // A file with no exports would count as CommonJS, which is wrapped too.
  const asModules: Plugin = {
    name: 'modules',
    setup: ({ onLoad }) =>
      onLoad({ filter: /\.tsx?$/ }, ({ path }) =>
        all.has(path) ? { contents: `${readFileSync(path, 'utf8')}\nexport {};`, loader: 'default' } : undefined,
      ),
  };
  const isCatalog = (path: string): boolean => path.startsWith(resolve('src/messages'));
  const contents = [...all].map((path, at) =>
    isCatalog(path) ? `import ${JSON.stringify(path)};` : `export * as entry${at} from ${JSON.stringify(path)};`,
  );
  const { outputFiles } = await build({
    stdin: { contents: contents.join('\n'), resolveDir: '.' },
    bundle: true,
    format: 'esm',
    platform,
    packages: 'external',
    plugins: [onDemand, asModules],
    write: false,
    logLevel: 'error',
  });
  return all.size > size ? bundled([...all], platform) : outputFiles[0].text;
}

/** What the entries export counts as used, unless they are catalogs. */
export async function usageIn(entries: readonly string[], platform: Platform): Promise<Usage> {
  const text = await bundled(entries, platform);
  const catalogs = new Map<string, Catalog>();
  const references: ts.Identifier[] = [];
  const visit = (node: ts.Node): void => {
    const catalog = ts.isVariableDeclaration(node) && catalogIn(node);
    if (catalog) catalogs.set(textIn(node.name), catalog);
    else if (ts.isIdentifier(node)) references.push(node);
    else ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile('bundle.js', text, ts.ScriptTarget.Latest, true));

  const [used, early] = [new Set<string>(), new Set<string>()];
  for (const reference of references) {
    const catalog = catalogs.get(reference.text);
    if (!catalog) continue;
    const isEarly = catalog.isLabels && !ts.findAncestor(reference, ts.isFunctionLike);
    for (const name of namesReadAt(reference, Object.keys(catalog.patterns))) {
      used.add(`${catalog.area}.${name}`);
      if (isEarly && !catalog.patterns[name].includes('{')) early.add(`${catalog.area}.${name}`);
    }
  }
  const english = [...catalogs.values()].flatMap(({ area, patterns }) =>
    Object.entries(patterns).map(([name, pattern]) => [`${area}.${name}`, pattern]),
  );
  return { english: Object.fromEntries(english), used, early };
}
