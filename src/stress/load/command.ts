import { availableParallelism, loadavg } from 'node:os';
import { Command, Option } from 'commander';
import { wholeNumber } from '../../cli/arguments';
import { withCleanups } from '../cleanups';
import { archive } from './archive';
import { bots } from './bots';
import { capacity } from './capacity';
import { Rig, round } from './rig';
import { throughput } from './throughput';

const MEASUREMENTS = { throughput, capacity, bots, archive };

interface Options {
  only: (keyof typeof MEASUREMENTS)[];
  rounds: number;
  tables: number;
  pace: number;
}

async function load(options: Options): Promise<void> {
  for (const name of options.only) {
    const start = performance.now();
    const figures = await withCleanups((defer) => MEASUREMENTS[name](new Rig(defer), options));
    const seconds = Math.round((performance.now() - start) / 1000);
    const machine = `load average ${round(loadavg()[0], 1)} on ${availableParallelism()} cores`;
    console.log(`${name} (${seconds} s, ${machine})`);
    for (const [label, figure] of Object.entries(figures)) {
      console.log(`  ${label.padEnd(52)}${figure}`);
    }
  }
}

const names = Object.keys(MEASUREMENTS);

export const loadCommand = () =>
  new Command('load')
    .description('measure servers of its own with socket clients on loopback')
    .addOption(new Option('--only <names...>', 'measurements').choices(names).default(names))
    .option('--rounds <count>', 'of each measurement', wholeNumber(1, 10), 4)
    .option('--tables <count>', 'for capacity', wholeNumber(1, 5000), 1000)
    .option('--pace <factor>', 'BOT_PACE for bots', wholeNumber(0, 10), 1)
    .action((options: Options, command: Command) =>
      load(options).catch((error: Error) => command.error(`error: ${error.message}`)),
    );
