import { Meter, percentile, readMetric, round, type Figures, type Harness } from './harness';
import { playSteadily } from './random-table';

const MOVE_EVERY = 5000;

export async function capacity(
  harness: Harness,
  options: { tables: number; rounds: number },
): Promise<Figures> {
  const server = await harness.cordon();
  await harness.playBurst(server);
  const before = await readMetric(server, 'cordon_sockets');
  const tables = await harness.tables(server, options.tables);

  const memory = () => readMetric(server, 'process_resident_memory_bytes');
  const samples = [memory()];
  const sampler = setInterval(() => samples.push(memory()), MOVE_EVERY / 2);
  const meter = new Meter();
  const playing = () => playSteadily(tables, MOVE_EVERY, options.rounds * MOVE_EVERY);
  let played!: Awaited<ReturnType<typeof playing>>;
  await meter.measure(server, async () => (played = await playing()).latencies.length);
  clearInterval(sampler);
  samples.push(memory());

  return {
    Tables: tables.length,
    'Sockets connected at the end': (await readMetric(server, 'cordon_sockets')) - before,
    Moves: meter.count,
    'Moves a second': Math.round(meter.perSecond),
    'Errors (target: 0)': played.errors,
    'Peak memory, MB (target: under 1,000)': Math.round(
      Math.max(...(await Promise.all(samples))) / 1e6,
    ),
    'p50, ms': round(percentile(played.latencies, 50), 1),
    'p99, ms': round(percentile(played.latencies, 99), 1),
    'Processor ms a move': round(meter.cpuMsEach),
  };
}
