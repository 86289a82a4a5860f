import { CARDS, CITIES, COLORS, EVENTS, type City } from '../../../src/games/pandemic/rules';
import { WON } from '../../search';
import { checkEradication, removeCubes, sweepMedicsCity } from './disease';
import {
  cityOf,
  detailOf,
  Job,
  jobOf,
  partnerOf,
  pawnOf,
  timesOf,
  trailOf,
  type Errand,
} from './errand';
import { BIT, Count, Event, firstCard, NONE, Role } from './map';
import { refreshOdds } from './odds';
import {
  addCard,
  At,
  cardsOf,
  cubesAt,
  cureCost,
  discard,
  isCured,
  Layer,
  removeCard,
  spendEvent,
  type Position,
} from './position';
import { buildStation } from './stations';
import { travel, type MoveLog } from './travel';

const EVERY_COLOR = (1 << Count.Colors) - 1;

const movedFrom = (city: number) => (city === NONE ? {} : { from: CITIES[city] });

export const treatsAll = (position: Position, color: number): boolean =>
  position[At.Current] === position[At.Medic] || isCured(position, color);

function treat(position: Position, city: number, color: number, log: MoveLog): void {
  log?.push({ name: 'treat', color: COLORS[color] });
  position[At.ActionsLeft]--;
  const count = treatsAll(position, color) ? cubesAt(position, city, color) : 1;
  removeCubes(position, city, color, count);
}

function build(position: Position, seat: number, city: number, log: MoveLog): void {
  if (position[At.Role + seat] !== Role.Operations) discard(position, seat, city);
  const from = buildStation(position, city);
  log?.push({ name: 'buildStation', ...movedFrom(from) });
  position[At.ActionsLeft]--;
}

function cure(position: Position, seat: number, color: number, log: MoveLog): void {
  const cards: City[] | undefined = log && [];
  for (let due = cureCost(position, seat); due > 0; due--) {
    const card = firstCard(color, cardsOf(position, seat, color));
    cards?.push(CITIES[card]);
    discard(position, seat, card);
  }
  if (cards) log?.push({ name: 'cure', color: COLORS[color], cards });
  position[At.ActionsLeft]--;
  position[At.Cured] |= 1 << color;
  sweepMedicsCity(position);
  checkEradication(position, color);
  if (position[At.Cured] === EVERY_COLOR) position[At.Status] = WON;
}

function share(position: Position, giver: number, taker: number, card: number): void {
  removeCard(position, giver, card);
  addCard(position, taker, card);
  position[At.ActionsLeft]--;
}

/** Forecast is only spent here: which cards it shows is for chance to say. */
function play(position: Position, event: Event, city: number, log: MoveLog): void {
  spendEvent(position, event);
  if (event === Event.Grant) {
    const from = buildStation(position, city);
    log?.push({ name: 'governmentGrant', to: CITIES[city], ...movedFrom(from) });
  } else if (event === Event.QuietNight) {
    log?.push({ name: 'oneQuietNight' });
    position[At.QuietNight] = 1;
    refreshOdds(position);
  } else if (event === Event.Resilient) {
    log?.push({ name: 'resilientPopulation', card: CITIES[city] });
    position[At.Layer + city] = Layer.Gone;
    refreshOdds(position);
  } else {
    log?.push({ name: 'forecast' });
    position[At.ForecastPending] = 1;
  }
}

/** Carries out an errand, which must be legal. */
export function perform(position: Position, errand: Errand, log?: MoveLog): void {
  const job = jobOf(errand);
  const seat = pawnOf(errand);
  const city = cityOf(errand);
  const detail = detailOf(errand);
  if (job < Job.Retrieve) travel(position, errand, log);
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
    case Job.Retrieve:
      log?.push({ name: 'retrieve', card: EVENTS[detail - Count.Cities] });
      position[At.DiscardedEvents] &= ~BIT[detail];
      position[At.Stored] = detail;
      position[At.ActionsLeft]--;
      return;
    case Job.Discard:
      log?.push({ name: 'discard', card: CARDS[detail] });
      return discard(position, seat, detail);
    case Job.Play:
      return play(position, detail, city, log);
  }
}

/** The real moves that lead from a decision to one of its plans. */
export function movesOf(decision: Position, plan: Position): NonNullable<MoveLog> {
  const position = decision.slice();
  const log: MoveLog = [];
  for (const errand of trailOf(plan)) perform(position, errand, log);
  return log;
}
