import type { ServerProcess } from '../server-process';
import { percentile, readMetric, round, type Figures, type Harness } from './harness';
import { createMatch, playSteadily } from './random-table';

const BOT_TABLES = 50;
const PEOPLE_TABLES = 100;
const MOVE_EVERY = 1000;
const WINDOW = 3000;

async function fillBotTables(server: ServerProcess): Promise<void> {
  for (let at = await readMetric(server, 'cordon_bot_matches'); at < BOT_TABLES; at++) {
    await createMatch(server.url, { bots: [0, 1, 2, 3], botLevel: 'expert' });
  }
}

/** Two like servers, one with bots. They run by turns, and the one that waits is frozen. */
export async function bots(
  harness: Harness,
  options: { rounds: number; pace: number },
): Promise<Figures> {
  async function prepare() {
    const server = await harness.cordon({ BOT_PACE: String(options.pace) });
    await harness.playBurst(server);
    return {
      server,
      tables: await harness.tables(server, PEOPLE_TABLES),
      latencies: [] as number[],
    };
  }
  const [quiet, busy] = [await prepare(), await prepare()];
  const plans = () => readMetric(busy.server, 'cordon_bot_thought_seconds_count');
  const efforts: number[] = [];
  let [errors, planned] = [0, 0];

  // The first round warms up the bots' threads.
  for (let index = -1; index < options.rounds; index++) {
    for (const side of [busy, quiet]) {
      if (side === busy) await fillBotTables(busy.server);
      const before = side === busy ? await plans() : 0;
      const played = await playSteadily(side.tables, MOVE_EVERY, WINDOW);
      errors += played.errors;
      if (index >= 0) side.latencies.push(...played.latencies);
      if (index >= 0 && side === busy) {
        planned += (await plans()) - before;
        efforts.push(await readMetric(busy.server, 'cordon_bot_effort'));
      }
      busy.server.child!.kill(side === busy ? 'SIGSTOP' : 'SIGCONT');
    }
  }

  if (planned === 0) throw new Error('The bots made no plan, so there is nothing to compare.');
  const both = (percent: number) =>
    [quiet, busy].map((side) => percentile(side.latencies, percent));
  const show = (pair: number[]) => pair.map((ms) => round(ms, 1)).join(' / ');
  return {
    "People's moves, without / with bots": `${quiet.latencies.length} / ${busy.latencies.length}`,
    Errors: errors,
    'Plans that bots made meanwhile': planned,
    "Bots' median effort": round(percentile(efforts, 50)),
    'p50, ms, without / with': show(both(50)),
    'p99, ms, without / with': show(both(99)),
    '  ratio (target: at most 2)': round(both(99)[1] / both(99)[0]),
  };
}
