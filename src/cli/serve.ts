import { Command } from 'commander';
import { wholeNumber } from './arguments';

interface ServeFlags {
  port?: number;
  host?: string;
  dataDir?: string;
}

async function serve({ port, host, dataDir }: ServeFlags, command: Command): Promise<void> {
  // As the default command, this is also where a mistyped one ends up.
  const [stray] = command.args;
  if (stray) command.error(`error: unknown command '${stray}': see cordon --help.`);
  for (const [name, value] of Object.entries({ PORT: port, HOST: host, DATA_DIR: dataDir })) {
    if (value !== undefined) process.env[name] = String(value);
  }
  await import('../../server');
}

export const serveCommand = () =>
  new Command('serve')
    .description('host the site (the default)')
    .option('--port <number>', 'default: PORT, or 8000', wholeNumber(0, 65_535))
    .option('--host <address>', 'default: HOST, or every interface')
    .option('--data-dir <folder>', 'where matches are kept; default: DATA_DIR, or ./data')
    .addHelpText(
      'after',
      '\nIt also reads DATABASE_URL, TRUST_PROXY, ORIGINS, NOTICE_HOSTS, KEEP_GAMES_DAYS, BOT_PACE,' +
        '\nBOT_EFFORT and LOG_LEVEL.',
    )
    .allowExcessArguments()
    .action(serve);
