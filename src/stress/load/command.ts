import { availableParallelism, loadavg } from 'node:os';
import { Command, Option } from 'commander';
import { wholeNumber } from '../../cli/arguments';
import { withCleanups } from '../cleanups';
import { archive } from './archive';
import { bots } from './bots';
import { capacity } from './capacity';
import { percentile, Harness, round, type Figures } from './harness';
import { history } from './history';
import { throughput } from './throughput';

const MEASUREMENTS = { throughput, capacity, bots, archive, history };

interface Options {
  only: (keyof typeof MEASUREMENTS)[];
  rounds: number;
  runs: number;
  tables: number;
  pace: number;
}

function print(heading: string, figures: Figures): void {
  console.log(heading);
  for (const [label, figure] of Object.entries(figures)) {
    console.log(`  ${label.padEnd(52)}${figure}`);
  }
}

async function runOnce(name: keyof typeof MEASUREMENTS, options: Options): Promise<Figures> {
  const start = performance.now();
  const figures = await withCleanups((defer) => MEASUREMENTS[name](new Harness(defer), options));
  const seconds = Math.round((performance.now() - start) / 1000);
  const machine = `load average ${round(loadavg()[0], 1)} on ${availableParallelism()} cores`;
  print(`${name} (${seconds} s, ${machine})`, figures);
  return figures;
}

/** Of each figure that is a plain number. */
function medians(runs: Figures[]): Figures {
  const labels = Object.keys(runs[0]).filter((label) => typeof runs[0][label] === 'number');
  const valuesOf = (label: string) => runs.map((figures) => Number(figures[label]));
  return Object.fromEntries(labels.map((label) => [label, percentile(valuesOf(label), 50)]));
}

async function load(options: Options): Promise<void> {
  for (const name of options.only) {
    const runs: Figures[] = [];
    while (runs.length < options.runs) runs.push(await runOnce(name, options));
    if (runs.length > 1) print(`${name}, medians of ${runs.length} runs`, medians(runs));
  }
}

const names = Object.keys(MEASUREMENTS);

export const loadCommand = () =>
  new Command('load')
    .description('measure servers of its own with socket clients on loopback')
    .addOption(new Option('--only <names...>', 'measurements').choices(names).default(names))
    .option('--rounds <count>', 'of each measurement', wholeNumber(1, 10), 4)
    .option('--runs <count>', 'on new servers, with medians at the end', wholeNumber(1, 9), 1)
    .option('--tables <count>', 'for capacity', wholeNumber(1, 5000), 1000)
    .option('--pace <factor>', 'BOT_PACE for bots', wholeNumber(0, 10), 1)
    .action((options: Options, command: Command) =>
      load(options).catch((error: Error) => command.error(`error: ${error.message}`)),
    );
