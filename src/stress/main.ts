import { Command } from 'commander';
import { chaosCommand } from './chaos/command';
import { loadCommand } from './load/command';

await new Command('stress').addCommand(chaosCommand()).addCommand(loadCommand()).parseAsync();
