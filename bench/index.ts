// npm run bench, or npm run bench -- PART… for some of it. docs/performance.md has the latest figures.
import { cpus } from 'node:os';
import { benchAnalysis } from './analysis';
import { benchCalibration } from './calibration';
import { benchEndgames } from './endgames';
import { benchHosting, benchKills } from './hosting';
import { benchDuplicate } from './hosting/duplicate';
import { benchListing } from './hosting/listing';
import { benchMoveFinder } from './move-finder';
import { benchReport } from './report';
import { benchPuzzles } from './puzzles';
import { benchSimulation } from './simulation';
import { benchStartUp } from './start-up';
import { benchWordChain } from './word-chain';
import { benchWordStudy } from './word-study';

const PARTS: Record<string, () => void | Promise<void>> = {
  chain: benchWordChain,
  study: benchWordStudy,
  finder: benchMoveFinder,
  'start-up': benchStartUp,
  analysis: benchAnalysis,
  endgames: benchEndgames,
  calibration: benchCalibration,
  simulation: benchSimulation,
  report: benchReport,
  puzzles: benchPuzzles,
  hosting: benchHosting,
  duplicate: benchDuplicate,
  listing: benchListing,
  kills: benchKills,
};

async function main(names: string[]): Promise<void> {
  if (names.some((name) => !(name in PARTS))) throw new Error(`The parts are ${Object.keys(PARTS).join(', ')}.`);
  console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0].model}`);
  for (const name of names.length > 0 ? names : Object.keys(PARTS)) await PARTS[name]();
}

void main(process.argv.slice(2));
