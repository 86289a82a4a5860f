import { CARDS, CITIES, COLORS, type City } from '../../../src/games/pandemic/rules';
import { WON } from '../../search';
import { useMove } from './card-moves';
import { firstCard, MASK_SIZE } from './cards';
import { checkEradication, removeCubes } from './cubes';
import {
  cityOf,
  detailOf,
  Job,
  jobOf,
  partnerOf,
  pawnOf,
  stepsOf,
  timesOf,
  type Errand,
  type MoveLog,
} from './errand';
import { At, NONE, type Position } from './layout';
import { lesser } from './map';
import { buildsForFree, cardsToCure, cubesTreated } from './numbers';
import { addCard, cardsOf, cubesAt, discard, removeCard } from './position';
import { callCureHooks } from './roles';
import { buildStation, stationToMove } from './stations';
import { travel } from './travel';

function treat(position: Position, city: number, color: number, log: MoveLog): void {
  log?.push({ name: 'treat', color: COLORS[color] });
  position[At.ActionsLeft]--;
  const most = cubesTreated(position, position[At.Current], color);
  removeCubes(position, city, color, lesser(most, cubesAt(position, city, color)));
}

function build(position: Position, seat: number, city: number, log: MoveLog): void {
  if (!buildsForFree(position, seat)) discard(position, seat, city);
  const from = stationToMove(position, city);
  buildStation(position, city, from);
  log?.push({ name: 'buildStation', ...(from !== NONE && { from: CITIES[from] }) });
  position[At.ActionsLeft]--;
}

function cure(position: Position, seat: number, color: number, log: MoveLog): void {
  const cards: City[] | undefined = log && [];
  for (let due = cardsToCure(position, seat); due > 0; due--) {
    const card = firstCard(color, cardsOf(position, seat, color));
    cards?.push(CITIES[card]);
    discard(position, seat, card);
  }
  if (cards) log?.push({ name: 'cure', color: COLORS[color], cards });
  position[At.ActionsLeft]--;
  position[At.Cured] |= 1 << color;
  callCureHooks(position);
  checkEradication(position, color);
  if (MASK_SIZE[position[At.Cured]] === position[At.Colors]) position[At.Status] = WON;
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
      for (let times = timesOf(errand); times > 0; times--) treat(position, city, detail, log);
      return;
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
