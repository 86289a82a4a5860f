// The checker's findings over many games, as data and in words.
import {
  addCounts,
  FAULTS,
  noCounts,
  STATEMENTS,
  type Counts,
  type Fault,
  type FaultKind,
  type Findings,
  type Outcomes,
} from './findings';

const EXAMPLES_OF_A_KIND = 5;

export interface TalkResult extends Findings {
  /** By the clock, of the answers to requests and to "what will you do?". */
  slowestAnswerMs: number;
  /** The game's talk in English, a line each, if it was asked for. */
  transcript: string[];
}

export interface TalkReport extends Counts {
  slowestAnswerMs: number;
  /** The first few of each kind. Games count from 1. */
  firstFaults: (Fault & { game: number })[];
}

const FAULT_KINDS = Object.keys(FAULTS) as FaultKind[];

export function reportOn(games: TalkResult[]): TalkReport {
  const faults = games.flatMap((result, index) =>
    result.faults.map((fault) => ({ game: index + 1, ...fault })),
  );
  const slowest = games.reduce((most, game) => Math.max(most, game.slowestAnswerMs), 0);
  return {
    ...games.reduce((total, { counts }) => addCounts(total, counts), noCounts()),
    slowestAnswerMs: Math.round(slowest),
    firstFaults: FAULT_KINDS.flatMap((kind) =>
      faults.filter((fault) => fault.kind === kind).slice(0, EXAMPLES_OF_A_KIND),
    ),
  };
}

const sumOf = (counts: Record<string, number>) => Object.values(counts).reduce((a, b) => a + b, 0);

const listOf = (counts: Record<string, number>) =>
  Object.entries(counts)
    .sort(([, a], [, b]) => b - a)
    .map(([name, count]) => `${count} ${name}`)
    .join(', ') || 'none';

function describeOutcomes({ happened, calledOff, neither, open }: Outcomes): string {
  const ended = happened + sumOf(calledOff) + neither;
  const share = (count: number) => `${count} (${Math.round((100 * count) / (ended || 1))}%)`;
  return (
    `${share(happened)} happened, ${share(sumOf(calledOff))} were called off with a reason ` +
    `(${listOf(calledOff)}), ${share(neither)} neither; ${open} more stood when the game ended`
  );
}

export function describeReport(report: TalkReport): string {
  const statements = STATEMENTS.map((kind) => {
    const { said, untrue } = report.statements[kind];
    return `${kind} ${untrue} of ${said}`;
  });
  return [
    `Answers: ${listOf(report.verdicts)}`,
    `Slowest answer: ${report.slowestAnswerMs} ms`,
    `Promises: ${describeOutcomes(report.promises)}`,
    `Meetings and hand-overs: ${describeOutcomes(report.meetings)}`,
    ...FAULT_KINDS.flatMap((kind) => [
      `${FAULTS[kind]}: ${report.faults[kind]}${kind === 'untrue' ? ` (${statements.join(', ')})` : ''}`,
      ...report.firstFaults
        .filter((fault) => fault.kind === kind)
        .map(({ game, turn, text }) => `  Game ${game}, turn ${turn}. ${text}`),
    ]),
  ].join('\n');
}
