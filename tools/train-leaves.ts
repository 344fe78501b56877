// Trains the leave values by self-play and writes their pack: npm run train -- [EDITION] [BOARDS]
//
// A leave is worth the equity of the next turn it leads to, less that of a fresh rack. Trying each leave with random
// draws would mostly measure the luck of the draw. So full racks are tried instead, a model is fitted to what they
// make, and a leave gets the exact mean of that model over all its draws. Equity includes the next leave, so each
// generation looks one turn further than the one before. It is seeded, and starts from the estimated values.
import { evaluatorFor, valuerOf } from '../src/analysis/equity/equity';
import type { LeaveValuer } from '../src/analysis/equity/leaves';
import { byNumber } from '../src/editions/alphabet';
import { editionOf } from '../src/editions/edition';
import { packFile } from '../src/platform/packs';
import { POINT } from '../src/solver/rank';
import { wholeOf } from '../src/solver/subracks';
import { createRandom } from '../src/support/random';
import { builtInWords } from '../src/words/word-set';
import { writeData } from './data/files';
import { leaveTable } from './leaves/leave-table';
import { leaveWeights } from './leaves/leave-weights';
import { RackIndex } from './leaves/rack-index';
import { RackModel } from './leaves/rack-model';
import { sampleRacks } from './leaves/rack-samples';

const [name = 'english', lastBoards = '150000'] = process.argv.slice(2);
const BOARDS_BY_GENERATION = [1000, 3000, 6000, Math.ceil(Number(lastBoards) / 6), Number(lastBoards)];

const edition = editionOf(name);
const words = builtInWords(edition);
const index = new RackIndex(edition);
const model = new RackModel({ edition, words }, index);
const random = createRandom(1);

function summarize(valueLeaves: LeaveValuer): string {
  return ['?', 'S', 'Z', 'E', 'Q', 'QU', 'UU', 'ERS', 'AEINST', 'ERS?']
    .flatMap((text) => {
      const leave = edition.alphabet.read(text)?.sort(byNumber);
      return leave ? `${text} ${(valueLeaves(leave)[wholeOf(leave)] / POINT).toFixed(1)}` : [];
    })
    .join(', ');
}

let valueLeaves = valuerOf(edition, null);
for (const boards of BOARDS_BY_GENERATION) {
  const samples = sampleRacks(evaluatorFor(edition, words, valueLeaves), boards, random);
  model.fit(samples, random);
  const table = leaveTable(edition, index, (rack) => model.valueOf(rack));
  const weights = leaveWeights(edition, (leave) => table[index.of(leave)], samples, random);
  valueLeaves = valuerOf(edition, weights);
  console.log(`${boards} boards: ${summarize(valueLeaves)}`);
  writeData(packFile('leaves', name), new Uint8Array(weights.buffer));
}
