// `npm run test:full`: the same specs at their full size, with every line of the library counted.
module.exports = {
  ...require('../../jest.config'),
  globals: { IS_FULL_RUN: true },
  collectCoverage: true,
  coverageThreshold: { global: { lines: 95 } },
};
