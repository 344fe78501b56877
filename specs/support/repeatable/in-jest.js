// Jest loads this before each file of specs.
const fixChance = require('./chance');
const { resetClock, stopClock } = require('./clock');

if (!globalThis.KEEPS_REAL_CLOCK) stopClock();
fixChance();
// Each test starts afresh, and so sees the same tiles and time whether it runs alone or with others.
beforeEach(() => {
  fixChance();
  resetClock();
});
