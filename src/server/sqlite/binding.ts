import Database from 'better-sqlite3';
import { StartError } from '../settings';

/** npm 12 skips the script that installs the binding, unless the project's package.json allows it. */
export function checkSqliteBinding(): void {
  try {
    new Database(':memory:').close();
  } catch (cause) {
    throw new StartError(
      'SQLite’s binding is missing, or is for another version of Node.js: where you installed Cordon, ' +
        'run `npm pkg set allowScripts.better-sqlite3=true --json` and then `npm rebuild better-sqlite3`.',
      { cause },
    );
  }
}
