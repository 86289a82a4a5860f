// The commands that work on the bots themselves. The package leaves them out.
import { Command } from 'commander';
import { benchCommand } from './bench';
import { calibrateCommand } from './calibrate';
import { withPrintableErrors } from './errors';
import { schemasCommand } from './schemas';
import { trainCommand } from './train';

// boardgame.io otherwise checks the whole state for serializability after every move.
process.env.NODE_ENV ??= 'production';

const built = (path: string) => new URL(path, import.meta.url);

const tools = new Command('tools')
  .addCommand(trainCommand(built('train-worker.js')))
  .addCommand(calibrateCommand(built('calibration-worker.js')))
  .addCommand(benchCommand(built('../node/bot-worker.js')))
  .addCommand(schemasCommand());
await withPrintableErrors(tools).parseAsync();
