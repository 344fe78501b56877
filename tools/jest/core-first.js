// Runs the specs of the core first, so that they head the report. The rest keep Jest's order: the slowest first.
const { default: Sequencer } = require('@jest/test-sequencer');

const CORE = /\b(score|player|tile-bag|dictionary|board)\.spec\.ts$/;

module.exports = class CoreFirst extends Sequencer {
  sort(tests) {
    return super.sort(tests).sort((a, b) => CORE.test(b.path) - CORE.test(a.path));
  }
};
