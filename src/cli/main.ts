import { Command } from 'commander';
import { version } from '../../package.json';
import { arenaCommand } from './arena';
import { benchCommand } from './bench';
import { calibrateCommand } from './calibrate';
import { replayCommand } from './replay';
import { trainCommand } from './train';

// boardgame.io otherwise checks the whole state for serializability after every move.
process.env.NODE_ENV ??= 'production';

const program = new Command('cordon').version(version);
program.addCommand(replayCommand());
program.addCommand(arenaCommand(new URL('arena-worker.js', import.meta.url)));
program.addCommand(trainCommand(new URL('train-worker.js', import.meta.url)));
program.addCommand(calibrateCommand(new URL('calibration-worker.js', import.meta.url)));
program.addCommand(benchCommand(new URL('bot-worker.js', import.meta.url)));
await program.parseAsync();
