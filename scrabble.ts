import * as Scrabble from './src/index';

export * from './src/index';
export default Scrabble;
