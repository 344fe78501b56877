const common = {
  // 'ts' comes first so that '../scrabble' is the source, not the launcher.
  moduleFileExtensions: ['ts', 'tsx', 'js', 'json'],
  transform: {
    '\\.tsx?$': ['ts-jest', { tsconfig: { module: 'commonjs', target: 'es2022', isolatedModules: true } }],
  },
  roots: ['<rootDir>/specs', '<rootDir>/src'],
};

module.exports = {
  projects: [
    { ...common, displayName: 'specs', testRegex: '\\.spec\\.ts$', testPathIgnorePatterns: ['/specs/e2e/'] },
    { ...common, displayName: 'e2e', testRegex: '/specs/e2e/.*\\.spec\\.ts$' },
  ],
  // Jest would use one worker on two cores, though the command's specs mostly wait.
  maxWorkers: Math.min(4, require('node:os').availableParallelism()),
  testTimeout: 60_000,
  // The command line, the server and the page are tested as built programs, where Jest cannot count lines.
  collectCoverageFrom: ['src/**/*.ts', '!src/cli/**', '!src/server/**', '!src/session/hosted-*', '!src/web/**'],
  coverageReporters: ['text-summary', 'lcov', 'json-summary'],
  coverageThreshold: { global: { lines: 95 } },
};
