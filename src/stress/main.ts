import { Command } from 'commander';
import { chaosCommand } from './chaos/command';

await new Command('stress').addCommand(chaosCommand()).parseAsync();
