import { Command } from 'commander';
import { description, version } from '../../package.json';
import { analyzeCommand } from './analyze';
import { arenaCommand } from './arena';
import { backupCommand, restoreCommand } from './backup';
import { replayCommand } from './replay';
import { serveCommand } from './serve';

export const program = new Command('cordon')
  .description(description)
  .version(version)
  .addCommand(serveCommand(), { isDefault: true })
  .addCommand(backupCommand())
  .addCommand(restoreCommand())
  .addCommand(replayCommand())
  .addCommand(analyzeCommand())
  .addCommand(arenaCommand(new URL('arena-worker.js', import.meta.url)));
