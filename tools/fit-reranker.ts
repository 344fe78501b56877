// Trains the reranker's network on seeded English self-play: npm run fit:reranker -- [GAMES] [LATE_GAMES]
//
// Wherever the best few moves are close in equity, each is played on with the same deals, and the network learns how
// their chances of winning differ beyond their equity. The last turns are the noisiest and matter most, so LATE_GAMES
// more games give only those. The games are played by equity alone, so the network before makes no difference.
import { writeFileSync } from 'node:fs';
import { evaluatorFor } from '../src/analysis/equity/equity';
import { ENGLISH } from '../src/editions/edition';
import { createRandom } from '../src/support/random';
import { builtInWords } from '../src/words/word-set';
import { RackIndex } from './leaves/rack-index';
import { RackModel } from './leaves/rack-model';
import { sampleRacks } from './leaves/rack-samples';
import { closeCallsIn, LATE_BAG } from './rerank/close-calls';
import { groupOf, trainedLayers } from './rerank/training';

const [games, lateGames] = [process.argv[2] ?? 12_000, process.argv[3] ?? 28_000].map(Number);
const SEEDS = { racks: 2, games: 3, network: 4 };
const BOARDS_FOR_RACKS = 25_000;
const evaluator = evaluatorFor(ENGLISH, builtInWords(ENGLISH));

// Knowing what each rack is worth lets the luck of the draw be taken out.
const racks = new RackModel(evaluator, new RackIndex(ENGLISH));
const random = createRandom(SEEDS.racks);
racks.fit(sampleRacks(evaluator, BOARDS_FOR_RACKS, random), random);

const groups = Array.from({ length: games + lateGames }).flatMap((_, game) =>
  closeCallsIn(
    evaluator,
    (rack) => racks.valueOf(rack),
    game < games ? Infinity : LATE_BAG,
    createRandom(SEEDS.games, game),
  ).map((call) => groupOf(evaluator, call)),
);
console.log(groups.length, 'close calls');
const layers = trainedLayers(groups, createRandom(SEEDS.network));
writeFileSync('src/analysis/equity/rerank/network.json', `${JSON.stringify(layers)}\n`);
