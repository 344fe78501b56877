// Node loads this before each program that a spec starts. The spec moves its clock by sending a number of seconds.
const fixChance = require('./chance');
const { moveClock, stopClock } = require('./clock');

// Loading the real one would add a tenth to the time of each short command.
const webCrypto = {
  get subtle() {
    return require('node:crypto').subtle;
  },
};
Object.defineProperty(globalThis, 'crypto', { value: webCrypto });
fixChance(webCrypto);
stopClock();
if (process.send) {
  process.on('message', (seconds) => {
    moveClock(seconds);
    process.send('moved');
  });
  process.channel.unref();
}
