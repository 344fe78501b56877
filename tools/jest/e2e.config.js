// `npm run test:e2e`: the specs that drive browsers and servers.
module.exports = {
  ...require('../../jest.config'),
  roots: ['<rootDir>/specs/e2e'],
  testPathIgnorePatterns: [],
  // The browsers' drivers need the real clock for their own time limits.
  globals: { KEEPS_REAL_CLOCK: true },
  maxWorkers: 1,
};
