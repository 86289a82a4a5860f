import { Meter, round, type Figures, type Harness } from './harness';

const WARM_UPS = 2;

export async function throughput(
  harness: Harness,
  { rounds }: { rounds: number },
): Promise<Figures> {
  const stock = { server: await harness.stock(), meter: new Meter() };
  const ours = { server: await harness.cordon(), meter: new Meter() };
  for (let index = -WARM_UPS; index < rounds; index++) {
    // They take turns at going first, so that a drift in the machine's load favors neither.
    for (const { server, meter } of index % 2 ? [stock, ours] : [ours, stock]) {
      await harness.playBurst(server, index < 0 ? undefined : meter);
    }
  }
  return {
    'Moves measured, stock / Cordon': `${stock.meter.count} / ${ours.meter.count}`,
    'Moves a second, stock in memory': Math.round(stock.meter.perSecond),
    'Moves a second, Cordon on SQLite': Math.round(ours.meter.perSecond),
    '  ratio (target: at least 1.0)': round(ours.meter.perSecond / stock.meter.perSecond),
    'Processor ms a move, stock': round(stock.meter.cpuMsEach),
    'Processor ms a move, Cordon': round(ours.meter.cpuMsEach),
  };
}
