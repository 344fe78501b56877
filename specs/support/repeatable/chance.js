// Replaces the sources of chance with a fixed sequence, so that a bag or a game with no seed is the same in every run.
// It uses nothing from outside itself, so that its text can be sent to a browser.
module.exports = function fixChance(webCrypto = crypto) {
  let state = 2026;
  // Marsaglia's xorshift.
  const next = () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return state >>> 0;
  };
  Math.random = () => next() / 2 ** 32;
  webCrypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    for (let at = 0; at < bytes.length; at++) bytes[at] = next() >>> 24;
    return array;
  };
};
