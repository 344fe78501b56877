const { builtinModules } = require('node:module');
const js = require('@eslint/js');
const typescript = require('typescript-eslint');

// A folder of src/ may import only from the layers above its own.
const LAYERS = [
  ['messages'],
  ['support'],
  ['platform'],
  ['editions'],
  ['tiles', 'words', 'meanings'],
  ['board'],
  ['solver'],
  ['game', 'chain'],
  ['records'],
  ['analysis'],
  ['computer'],
  ['training'],
  ['session'],
  ['server', 'web'],
  ['cli'],
];
const NODE_SIDE = ['src/cli/**', 'src/server/**', 'src/platform/node.ts', 'src/**/*.node.ts'];

const nodeBuiltIns = {
  regex: `^(node:.*|${builtinModules.join('|')})$`,
  message: 'This file must bundle for a browser. Reach Node through #platform.',
};

// The other files of the move finder hold buffers that each search overwrites.
const solverInsides = {
  regex: '/solver/(?!(find-plays|move-generator|found-play|bare-play|rank|subracks)$)',
  message: 'Reach the move finder through MoveGenerator, which hands out values.',
};

const mutableExports = {
  selector: "ExportNamedDeclaration > VariableDeclaration[kind!='const']",
  message: 'Export no mutable state.',
};

const textAttribute = 'JSXAttribute[name.name=/^(aria-label|title|placeholder|label|alt)$/]';
const shownExpression = `:matches(JSXElement, JSXFragment, ${textAttribute}) > JSXExpressionContainer`;
const textOutsideCatalogs = [
  'JSXText[value=/[A-Za-z]/]',
  `${textAttribute} > Literal[value=/[A-Za-z]/]`,
  `${shownExpression} > Literal[raw=/^['"].*[A-Za-z]/]`,
  `${shownExpression} > :matches(ConditionalExpression, LogicalExpression) > Literal[raw=/^['"].*[A-Za-z]/]`,
  `${shownExpression} > TemplateLiteral > TemplateElement[value.raw=/[A-Za-z]/]`,
].map((selector) => ({ selector, message: 'Take what a player reads from a catalog in src/messages/page/.' }));

function laterLayers(folder) {
  const level = LAYERS.findIndex((layer) => layer.includes(folder));
  const forbidden = LAYERS.slice(Math.max(level, 0))
    .flat()
    .filter((other) => other !== folder);
  return {
    regex: `^(\\.\\.?/)+(${forbidden.join('|')})(/|$)`,
    message: `${folder} may import only from earlier layers.`,
  };
}

function importRules(folder, files) {
  const restrict = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });
  return [
    { files, rules: restrict(laterLayers(folder), solverInsides, nodeBuiltIns) },
    {
      files: NODE_SIDE.map((nodeSide) => [...files, nodeSide]),
      rules: restrict(laterLayers(folder), solverInsides),
    },
  ];
}

module.exports = [
  { ignores: ['dist/', 'coverage/', '.cache/', 'data/', '**/node_modules/', 'specs/fixtures/'] },
  js.configs.recommended,
  ...typescript.configs.strict,
  {
    files: ['src/**/*.{ts,tsx}', 'tools/**/*.ts', 'bench/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      // They load on first use, to keep start-up short.
      '@typescript-eslint/no-require-imports': ['error', { allow: ['^papaparse$', '^ts-fsrs$'] }],
    },
  },
  {
    files: ['**/*.{js,cjs,mjs}'],
    languageOptions: {
      globals: { require: 'readonly', module: 'writable', process: 'readonly', console: 'readonly' },
    },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    rules: {
      'no-restricted-syntax': ['error', mutableExports],
    },
  },
  { files: ['src/web/**/*.tsx'], rules: { 'no-restricted-syntax': ['error', mutableExports, ...textOutsideCatalogs] } },
  {
    // So that a spec in plain JavaScript needs no imports, as in any Jest project.
    files: ['specs/**/*.{js,cjs,mjs}', 'tools/jest/*.js'],
    rules: { 'no-undef': 'off' },
  },
  { files: ['specs/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  ...LAYERS.flat().flatMap((folder) => importRules(folder, [`src/${folder}/**/*.{ts,tsx}`])),
];
