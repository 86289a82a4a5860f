import { Command } from 'commander';
import { version } from '../../package.json';
import { replayCommand } from './replay';

// boardgame.io otherwise checks the whole state for serializability after every move.
process.env.NODE_ENV ??= 'production';

await new Command('cordon').version(version).addCommand(replayCommand()).parseAsync();
