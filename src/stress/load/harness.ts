import { tempFolder, type Defer } from '../cleanups';
import { ThrowawayPostgres } from '../postgres';
import { seededPick } from '../seeded-pick';
import { ServerProcess } from '../server-process';
import { openTables, playFlatOut, type RandomTable } from './random-table';

/** Lines of a report, as label and figure. */
export type Figures = Record<string, string | number>;

export const round = (value: number, digits = 2) => Number(value.toFixed(digits));

export function percentile(values: number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];
}

/** The sum of one of a server's metrics over all of its labels. */
export async function readMetric({ url }: ServerProcess, name: string): Promise<number> {
  const text = await (await fetch(`${url}/metrics`)).text();
  const lines = [...text.matchAll(new RegExp(`^${name}(?:{.*})? (\\S+)$`, 'gm'))];
  return lines.reduce((sum, [, value]) => sum + Number(value), 0);
}

/** Adds up the time that pieces of work take, by the clock and in the server's processor. */
export class Meter {
  count = 0;
  private seconds = 0;
  private cpuSeconds = 0;

  /** `work` returns how many things it did. */
  async measure(server: ServerProcess, work: () => Promise<number>): Promise<void> {
    const cpu = () => readMetric(server, 'process_cpu_seconds_total');
    const [cpuBefore, start] = [await cpu(), performance.now()];
    this.count += await work();
    this.seconds += (performance.now() - start) / 1000;
    this.cpuSeconds += (await cpu()) - cpuBefore;
  }

  get perSecond(): number {
    return this.count / this.seconds;
  }

  get cpuMsEach(): number {
    return (this.cpuSeconds * 1000) / this.count;
  }
}

/** Does `work` on a small and a large side by turns, after a round to warm up, and gives the ratios. */
export async function compare<Side>(
  label: string,
  sides: Side[],
  rounds: number,
  work: (side: Side, meter: Meter) => Promise<void>,
): Promise<Figures> {
  const meters = [new Meter(), new Meter()];
  for (let index = -1; index < rounds; index++) {
    for (const side of index % 2 ? [0, 1] : [1, 0]) {
      await work(sides[side], index < 0 ? new Meter() : meters[side]);
    }
  }
  const show = ([few, many]: number[]) => `${round(few)} / ${round(many)} = ${round(many / few)}`;
  return {
    [`${label}, ms`]: show(meters.map(({ perSecond }) => 1000 / perSecond)),
    [`${label}, processor ms`]: show(meters.map(({ cpuMsEach }) => cpuMsEach)),
  };
}

/** Starts servers and tables that last as long as one measurement. */
export class Harness {
  private readonly pick = seededPick(1);

  constructor(private readonly defer: Defer) {}

  folder(): string {
    return tempFolder(this.defer);
  }

  /** Returns its URL. */
  async postgres(): Promise<string> {
    const postgres = await ThrowawayPostgres.create();
    this.defer(() => postgres.destroy());
    return postgres.url;
  }

  cordon(settings: Record<string, string> = {}): Promise<ServerProcess> {
    return this.start(new ServerProcess({ DATA_DIR: this.folder(), ...settings }));
  }

  stock(): Promise<ServerProcess> {
    return this.start(new ServerProcess({}, 'stock-server.js'));
  }

  async tables({ url }: ServerProcess, count: number): Promise<RandomTable[]> {
    const tables = await openTables(url, count, this.pick);
    this.defer(() => tables.forEach((table) => table.close()));
    return tables;
  }

  /** Plays the opening moves of fresh tables flat out. Seating them is not measured. */
  async playBurst(server: ServerProcess, meter = new Meter()): Promise<void> {
    const tables = await this.tables(server, 20);
    await meter.measure(server, () => playFlatOut(tables, 40));
  }

  private start(server: ServerProcess): Promise<ServerProcess> {
    this.defer(() => server.stop());
    return server.start();
  }
}
