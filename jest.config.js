// `npm test`. specs/README.md says how to write a spec, and each file in tools/jest/ says what it is for.
module.exports = {
  rootDir: module.path,
  testRegex: '\\.(spec|test)\\.[cm]?[jt]sx?$',
  testPathIgnorePatterns: ['/node_modules/', '<rootDir>/specs/e2e/'],
  moduleFileExtensions: ['ts', 'tsx', 'js', 'jsx', 'mts', 'mjs', 'cts', 'cjs', 'json'],
  // Specs test the source, and not the launcher of the last build.
  moduleNameMapper: { '^(scrabble-kit|(\\.\\.?/)+scrabble(\\.js)?)$': '<rootDir>/scrabble.ts' },
  globalSetup: '<rootDir>/tools/jest/bundle-library.js',
  transform: { '\\.[cm]?[jt]sx?$': '<rootDir>/tools/jest/transform.js' },
  // web-push and its proxy agent are published only as ES modules.
  transformIgnorePatterns: ['^(?!.*/(web-push|proxy-agent-negotiate)/).*/node_modules/', '<rootDir>/dist/'],
  setupFilesAfterEnv: ['<rootDir>/specs/support/repeatable/in-jest.js'],
  runner: '<rootDir>/tools/jest/coverage.js',
  testSequencer: '<rootDir>/tools/jest/core-first.js',
  // Jest would use only one worker on two cores.
  maxWorkers: Math.min(4, require('node:os').availableParallelism()),
  testTimeout: 120_000,
  coverageReporters: ['text-summary', 'lcov', 'json-summary'],
};
