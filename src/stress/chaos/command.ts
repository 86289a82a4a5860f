import { Command, Option } from 'commander';
import { wholeNumber } from '../../cli/arguments';
import { withCleanups } from '../cleanups';
import { CHECKS } from './audit';
import { runChaos, type ChaosOptions } from './run';

async function chaos(options: ChaosOptions): Promise<void> {
  const report = await withCleanups((defer) => runChaos(options, defer, console.error));
  const row = (label: string, count: number) =>
    console.log(`${label.padEnd(28)}${String(count).padStart(7)}`);

  row('Faults', options.faults);
  for (const [name, count] of Object.entries(report.faults).sort()) row(`  ${name}`, count);
  row('Matches', report.matches);
  row('  played to the end', report.finished);
  row('Moves', report.moves);
  row('Notices', report.notices);
  row('  cut off mid-send', report.cutOff);
  for (const [check, label] of Object.entries(CHECKS)) {
    const found = report.findings.filter((finding) => finding.check === check);
    row(label, found.length);
    for (const { detail } of found.slice(0, 3)) console.log(`  ${detail}`);
  }
  if (report.findings.length > 0) process.exitCode = 1;
}

export const chaosCommand = () =>
  new Command('chaos')
    .description('play on two servers and a PostgreSQL of their own, while breaking all three')
    .option('--faults <count>', 'how many', wholeNumber(0, 10_000), 200)
    .option('--tables <count>', 'matches at a time', wholeNumber(1, 200), 6)
    .option('--seed <number>', 'for the order of faults', wholeNumber(0, 2 ** 30), 1)
    .option('--patience <seconds>', 'until a match counts as stuck', wholeNumber(1, 600), 30)
    .addOption(
      new Option('--sqlite', 'play on one server with SQLite instead').conflicts('sabotage'),
    )
    .addOption(
      new Option('--sabotage <check>', 'rig the run so that a check must fail').choices(
        Object.keys(CHECKS),
      ),
    )
    .action((options: ChaosOptions, command: Command) =>
      chaos(options).catch((error: Error) => command.error(`error: ${error.message}`)),
    );
