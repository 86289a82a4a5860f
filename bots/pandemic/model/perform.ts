import { CARDS, CITIES, COLORS } from '../../../src/games/pandemic/rules';
import { roleJobIn, useMove } from './card-moves';
import { treatCubes } from './cubes';
import { cure } from './cure';
import {
  cityOf,
  detailOf,
  Job,
  jobOf,
  partnerOf,
  pawnOf,
  stepsOf,
  timesOf,
  withInputs,
  type Errand,
  type MoveLog,
} from './errand';
import { At, NONE, type Position } from './layout';
import { lesser } from './map';
import { buildsForFree, cubesTreated } from './numbers';
import { addCard, cubesAt, discard, removeCard } from './position';
import { buildStation, stationToMove } from './stations';
import { travel } from './travel';

/** Arriving may have removed some of the cubes, so it stops when none is left. */
function treat(position: Position, city: number, color: number, times: number, log: MoveLog): void {
  const most = cubesTreated(position, position[At.Current], color);
  for (; times > 0 && cubesAt(position, city, color) > 0; times--) {
    log?.push({ name: 'treat', color: COLORS[color] });
    position[At.ActionsLeft]--;
    treatCubes(position, city, color, lesser(most, cubesAt(position, city, color)));
  }
}

function build(position: Position, seat: number, city: number, log: MoveLog): void {
  if (!buildsForFree(position, seat)) discard(position, seat, city);
  const from = stationToMove(position, city);
  buildStation(position, city, from);
  log?.push({ name: 'buildStation', ...(from !== NONE && { from: CITIES[from] }) });
  position[At.ActionsLeft]--;
}

function share(position: Position, giver: number, taker: number, card: number): void {
  removeCard(position, giver, card);
  addCard(position, taker, card);
  position[At.ActionsLeft]--;
}

/** Carries out an errand, which must be legal. */
export function perform(position: Position, errand: Errand, log?: MoveLog): void {
  const job = jobOf(errand);
  if (job === Job.Use) return useMove(position, errand, log);
  const seat = pawnOf(errand);
  const city = cityOf(errand);
  const detail = detailOf(errand);
  if (job !== Job.Discard) travel(position, errand, log);
  switch (job) {
    case Job.Treat:
      return treat(position, city, detail, timesOf(errand), log);
    case Job.Build:
      return build(position, seat, city, log);
    case Job.Cure:
      return cure(position, seat, detail, log);
    case Job.Give:
      log?.push({ name: 'give', card: CITIES[detail], to: partnerOf(errand) });
      return share(position, seat, partnerOf(errand), detail);
    case Job.Take:
      log?.push({ name: 'take', card: CITIES[detail], from: partnerOf(errand) });
      return share(position, partnerOf(errand), seat, detail);
    case Job.Power:
      return useMove(
        position,
        roleJobIn(position)!.use | withInputs(partnerOf(errand), detail),
        log,
      );
    case Job.Discard:
      log?.push({ name: 'discard', card: CARDS[detail] });
      return discard(position, seat, detail);
  }
}

/** The real moves that lead from a decision to one of its plans. */
export function movesOf(decision: Position, plan: Position): NonNullable<MoveLog> {
  const position = decision.slice();
  const log: MoveLog = [];
  for (const errand of stepsOf(plan)) perform(position, errand, log);
  return log;
}
