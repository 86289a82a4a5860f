import type { Database } from '../../server/postgres/database';
import type { ServerProcess } from '../server-process';
import type { Check } from './audit';

type Sabotage = (deployment: { database: Database; nodes: ServerProcess[] }) => unknown;

const trigger =
  (event: string, body: string): Sabotage =>
  ({ database }) =>
    database.query(`
  create function sabotage() returns trigger language plpgsql as
    $$ begin ${body}; return new; end $$;
  create trigger sabotage before ${event} for each row execute function sabotage()`);

const onFifthMove = (body: string) =>
  trigger('insert on moves', `if new.state_id = 5 then ${body}; end if`);

/** Ways to break a promise, each of which one check must notice. */
export const SABOTAGE: Record<Check, Sabotage> = {
  lost: onFifthMove('return null'),
  twice: onFifthMove(`new.entries = rtrim(new.entries, ']') || ',' || ltrim(new.entries, '[')`),
  seat: trigger('update on matches', `if new.open = 1 and random() < 0.7 then return null; end if`),
  clock: trigger(
    'insert on matches',
    `new.metadata = replace(new.metadata, '"slow":true', '"slow":true,"awayMinutes":1')`,
  ),
  resent: trigger(
    'insert on notices',
    `if new.claim is not null and random() < 0.5 then new.claim = null; new.due_at = 0; end if`,
  ),
  unsent: trigger('insert on notices', 'return null'),
  stuck: onFifthMove(`raise 'sabotage'`),
  node: ({ nodes }) => nodes[0].child!.kill('SIGHUP'),
};
