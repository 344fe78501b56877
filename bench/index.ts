// npm run bench. docs/performance.md has the latest figures.
import { cpus } from 'node:os';
import { benchAnalysis } from './analysis';
import { benchCalibration } from './calibration';
import { benchMoveFinder } from './move-finder';
import { benchStartUp } from './start-up';
import { benchWordChain } from './word-chain';

console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0].model}`);
benchWordChain();
benchMoveFinder();
benchStartUp();
benchCalibration();
void benchAnalysis();
