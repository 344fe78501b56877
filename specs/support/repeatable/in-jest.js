// Jest loads this before each file of specs.
const fixChance = require('./chance');
const { stopClock } = require('./clock');

if (!globalThis.KEEPS_REAL_CLOCK) stopClock();
fixChance();
// Each test starts the sequence again, and so gets the same tiles whether it runs alone or with others.
beforeEach(() => fixChance());
