import { setTimeout } from 'node:timers/promises';
import type { Defer } from '../cleanups';
import { MockService } from '../mock-service';
import { seededPick } from '../seeded-pick';
import { audit, type Check, type Finding, type Observations, type Stored } from './audit';
import { oneOnSqlite, twoOnPostgres } from './deployments';
import { logTail, whyStuck } from './diagnosis';
import { schedule } from './faults';
import { MatchSeries } from './match-series';
import { NoticeSeries } from './notice-series';

export interface ChaosOptions {
  faults: number;
  tables: number;
  seed: number;
  /** Seconds without a move after which a match is stuck. */
  patience: number;
  sabotage?: Check;
  sqlite?: boolean;
}

const WHOLE_MATCH = { metadata: true, initialState: true, state: true, log: true } as const;

export async function runChaos(options: ChaosOptions, defer: Defer, say: (line: string) => void) {
  const service = await new MockService().start();
  defer(() => service.stop());
  const deployment = await (options.sqlite ? oneOnSqlite : twoOnPostgres)(service.origin, defer);
  const { nodes, store } = deployment;
  const observationsByMatch = new Map<string, Observations>();
  const findings: Finding[] = [];
  function find(check: Check, detail: string, evidence: string[]): void {
    findings.push({ check, detail });
    say([detail, ...evidence].join('\n  '));
  }
  // The other node would carry on, and hide it.
  for (const node of nodes) {
    node.onFailure = (how) => find('node', `${node.url} ${how}`, logTail(node));
  }
  if (options.sabotage) await deployment.sabotage?.(options.sabotage);

  const parts = { urls: nodes.map(({ url }) => url), store, observationsByMatch };
  const tables = Array.from(
    { length: options.tables },
    (_, index) =>
      new MatchSeries({
        ...parts,
        pick: seededPick(options.seed + index + 1),
        slow: index % 2 === 0,
      }),
  );
  const playing = Promise.all(tables.map((table) => table.play()));
  defer(() => (tables.forEach((table) => table.abandon()), playing));
  const notices = new NoticeSeries({ ...parts, service, pick: seededPick(options.seed) });
  const notifying = notices.play();
  defer(() => notices.finish());

  async function movesOn(table: MatchSeries): Promise<void> {
    const before = table.progress;
    const deadline = Date.now() + options.patience * 1000;
    while (!table.done && table.progress === before) {
      if (Date.now() > deadline) {
        const evidence = [...(await whyStuck(table, store)), ...nodes.flatMap(logTail)];
        find('stuck', `${before}: no move in ${options.patience} s`, evidence);
        return table.abandon();
      }
      await setTimeout(20);
    }
  }
  // Twice, since the first move may have been on its way already.
  async function playGoesOn(): Promise<void> {
    await Promise.all(tables.map((table) => movesOn(table).then(() => movesOn(table))));
  }

  const pick = seededPick(options.seed);
  const faults: Record<string, number> = {};
  await playGoesOn();
  for (const [index, name] of schedule(deployment.faults, options.faults, pick).entries()) {
    const start = Date.now();
    await deployment.faults[name]({ nodes, tables, pick, playGoesOn });
    // The next fault might shake a stuck match loose, and hide it.
    await playGoesOn();
    faults[name] = (faults[name] ?? 0) + 1;
    say(`${index + 1}. ${name}: every table had moved on ${Date.now() - start} ms later`);
  }

  for (const series of [...tables, notices]) series.finish();
  while (!tables.every(({ done }) => done)) await playGoesOn();

  const totals = { matches: observationsByMatch.size, finished: 0, moves: 0 };
  for (const [matchID, observations] of observationsByMatch) {
    const stored = (await store.fetch(matchID, WHOLE_MATCH)) as Stored;
    totals.moves += stored.state._stateID;
    if (stored.metadata.gameover) totals.finished++;
    for (const { check, detail } of audit(observations, stored)) {
      findings.push({ check, detail: `${matchID}: ${detail}` });
    }
  }
  await notifying;
  const told = await notices.audit(options.patience);
  findings.push(...told.findings);
  return { ...totals, ...told, faults, findings };
}
