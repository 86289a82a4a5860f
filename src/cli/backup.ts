import { resolve } from 'node:path';
import { Command } from 'commander';
import { printable } from '../games/core/printable';

/** SQLite's addon is loaded only by the commands that need it. */
async function loadBackups() {
  (await import('../server/sqlite/binding')).checkSqliteBinding();
  return import('../server/sqlite/backup');
}

interface Job {
  name: string;
  /** How a failure's sentence begins. */
  failure: string;
  /** What does the same on PostgreSQL. */
  onPostgres: string;
  run(dataDir: string, file: string): Promise<string>;
}

const counted = (matches: number) => `${matches} ${matches === 1 ? 'match' : 'matches'}`;

const commandFor = ({ name, failure, onPostgres, run }: Job) =>
  new Command(name)
    .option('--data-dir <folder>', 'where matches are kept; default: DATA_DIR, or ./data')
    .addHelpText('after', `\nIt is for SQLite. With DATABASE_URL, use:\n  ${onPostgres}`)
    .action(async (file: string, { dataDir }: { dataDir?: string }, command: Command) => {
      if (process.env.DATABASE_URL) {
        const reason = 'DATABASE_URL is set, so the matches are in PostgreSQL';
        command.error(`${failure}: ${reason}. Use:\n  ${onPostgres}`);
      }
      await run(resolve(dataDir || process.env.DATA_DIR || 'data'), resolve(file)).then(
        (done) => console.log(done.split('\n').map(printable).join('\n')),
        ({ message }: Error) => command.error(`${failure}: ${message.replace(/\.$/, '')}.`),
      );
    });

export const backupCommand = () =>
  commandFor({
    name: 'backup',
    failure: 'No backup was made',
    onPostgres: 'pg_dump --format=custom --file=backup.dump "$DATABASE_URL"',
    async run(dataDir, file) {
      const { matches } = await (await loadBackups()).backUp(dataDir, file);
      return `Saved ${counted(matches)} from ${dataDir} in ${file}`;
    },
  })
    .description('copy all matches to a file, while the server runs or not')
    .argument('<file>', 'a name that is not yet taken');

export const restoreCommand = () =>
  commandFor({
    name: 'restore',
    failure: 'Nothing was restored',
    onPostgres:
      'pg_restore --clean --if-exists --no-owner --single-transaction --dbname="$DATABASE_URL" backup.dump',
    async run(dataDir, file) {
      const { matches, keptIn } = await (await loadBackups()).restore(dataDir, file);
      const done = `Restored ${counted(matches)} to ${dataDir}`;
      return keptIn ? `${done}\nThe database that was there is now in ${keptIn}` : done;
    },
  })
    .description('replace all matches with those of a backup, while the server is stopped')
    .argument('<file>', 'made by cordon backup');
