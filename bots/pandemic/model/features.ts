import {
  CARDS_PER_DRAW,
  CUBES_PER_CITY,
  CUBES_PER_COLOR,
  FATAL_OUTBREAK,
  HAND_LIMIT,
} from '../../../src/games/pandemic/rules';
import { cardsHeld, cardsInDeck, CureOutlook } from '../score/cures';
import { cityRisk } from '../score/risk';
import { epidemicsToCome, eventsHeld, turnsLeft } from '../score/score';
import { fullNeighbors, isBlocked } from './disease';
import { Count, EVENT_SUIT, LINKS, MASK_SIZE, NONE, Role, SUIT } from './map';
import { calmOdds } from './odds';
import {
  At,
  countOf,
  cubesAt,
  cureCost,
  distance,
  isCured,
  Layer,
  Limit,
  Odds,
  Phase,
  rateAfter,
  type Position,
} from './position';

// What the network is told. Nothing names a city or a color: seats are listed in the order in which
// they will play, and uncured colors from the farthest cure to the nearest.

/** The game as a whole. */
enum Game {
  Pending,
  Turns,
  LastTurns,
  Seats = LastTurns + 6,
  Outbreaks = Seats + 3,
  OutbreakCount = Outbreaks + 8,
  Cures,
  TurnsPerCure = Cures + 4,
  Lacking,
  LackingPerTurn,
  Eradicated,
  Rate,
  NextRate,
  EpidemicsToCome,
  EpidemicOdds,
  InfectionDiscards = EpidemicOdds + 3,
  QuietNight,
  Stations,
  StationGaps,
  Events,
  EventsInDeck = Events + 5,
  Retrievable,
  Roles,
  LowestSupply = Roles + 7,
  Shortage,
  CuredCubes,
  End,
}

/** Sums over the cities with one, two and three cubes of their own color. */
enum Height {
  Cities,
  Now,
  Soon,
  Discarded,
  Chained,
  Cured,
  Remote,
  End,
}

/** Sums over the cities that could break out. */
enum Threat {
  Outbreaks,
  Worst,
  Fatal,
  Spill,
  Foreign,
  Blocked,
  Unanswered,
  /** The risk that nobody can reach for one, two and three turns. */
  Unreached,
  End = Unreached + 3,
}

enum Seat {
  Role,
  HandSize = Role + 7,
  Full,
  SpareCards,
  Events,
  ToStation,
  RiskHere,
  RiskNear,
  RiskInReach,
  CubesNear,
  Company,
  CanCure,
  End,
}

enum Cure {
  Lacks,
  Worth = Lacks + 5,
  Help,
  Others,
  InDeck,
  Scarce,
  DrawOdds,
  HolderWait,
  HolderRoom,
  HolderToStation,
  HolderShared,
  HandoverReady,
  HandoverNear,
  ByResearcher,
  Cubes,
  End,
}

enum Start {
  Heights = Game.End,
  Threats = Heights + 3 * Height.End,
  Seats = Threats + Threat.End,
  Cures = Seats + 4 * Seat.End,
  End = Cures + 4 * Cure.End,
}

export const FEATURE_COUNT: number = Start.End;

const NEARNESS = Float64Array.from({ length: 32 }, (_, actions) => 0.6 ** actions);
const outlooks = Array.from({ length: Count.Colors }, () => new CureOutlook());
const colorOrder = new Uint8Array(Count.Colors);
/** The seats, from the next to play. */
const queue = new Uint8Array(Limit.Seats);
const waitOf = new Uint8Array(Limit.Seats);

/** The chance that `draws` cards from the deck hold at least `lacking` of `useful` cards. */
const DRAW_ODDS = new Float32Array(6 * 16 * 16);
for (let draws = 0; draws < 16; draws++) {
  for (let share = 0; share < 16; share++) {
    for (let lacking = 0; lacking < 6; lacking++) {
      const at = (draws * 16 + share) * 6 + lacking;
      const before = at - 16 * 6;
      const hit = share / 30;
      if (lacking === 0) DRAW_ODDS[at] = 1;
      else if (draws > 0)
        DRAW_ODDS[at] = hit * DRAW_ODDS[before - 1] + (1 - hit) * DRAW_ODDS[before];
    }
  }
}

function describeGame(position: Position, out: Float32Array): void {
  const turns = turnsLeft(position);
  const cures = MASK_SIZE[position[At.Cured]];
  out[Game.Pending] = position[At.ActionsLeft] / 4;
  out[Game.Turns] = turns / 16;
  if (turns < 6) out[Game.LastTurns + turns] = 1;
  out[Game.Seats + position[At.Seats] - 2] = 1;
  out[Game.Outbreaks + position[At.Outbreaks]] = 1;
  out[Game.OutbreakCount] = position[At.Outbreaks] / 4;
  out[Game.Cures + cures] = 1;
  out[Game.TurnsPerCure] = Math.min(2, turns / (Count.Colors - cures) / 6);
  out[Game.Eradicated] = MASK_SIZE[position[At.Eradicated]] / 2;
  out[Game.Rate] = rateAfter(position[At.Epidemics]) - 2;
  out[Game.NextRate] = rateAfter(position[At.Epidemics] + 1) - 2;
  out[Game.EpidemicsToCome] = epidemicsToCome(position) / 3;
  for (let turn = 0; turn < 3; turn++) {
    out[Game.EpidemicOdds + turn] = 1 - calmOdds(position, CARDS_PER_DRAW * (turn + 1));
  }
  out[Game.QuietNight] = position[At.QuietNight];
  out[Game.Stations] = position[At.StationCount] / 4;
  out[Game.StationGaps] = position[At.StationGaps] / Count.Cities - 2.5;
  const events = eventsHeld(position);
  for (let event = 0; event < 5; event++) out[Game.Events + event] = (events >> event) & 1;
  out[Game.EventsInDeck] = MASK_SIZE[position[At.Deck + EVENT_SUIT]] / 4;

  let most = 0;
  for (let color = 0; color < Count.Colors; color++) {
    const cubes = position[At.CubesOnBoard + color];
    most = Math.max(most, cubes);
    if (isCured(position, color)) out[Game.CuredCubes] += cubes / 16;
  }
  out[Game.LowestSupply] = most / 16;
  out[Game.Shortage] = Math.max(0, most + 8 - CUBES_PER_COLOR) / 4;
}

function describeSeats(position: Position, out: Float32Array): void {
  const seats = position[At.Seats];
  const next = position[At.Current] + (position[At.Phase] === Phase.Actions ? 0 : 1);
  for (let wait = 0; wait < seats; wait++) {
    const seat = (next + wait) % seats;
    const at = Start.Seats + wait * Seat.End;
    const role = position[At.Role + seat];
    const city = position[At.Pawn + seat];
    queue[wait] = seat;
    waitOf[seat] = wait;
    out[at + Seat.Role + role] = out[Game.Roles + role] = 1;
    if (role === Role.Planner) out[Game.Retrievable] = MASK_SIZE[position[At.DiscardedEvents]] / 2;
    out[at + Seat.HandSize] = position[At.HandSize + seat] / HAND_LIMIT;
    out[at + Seat.Full] = Math.max(0, position[At.HandSize + seat] - 5) / 2;
    out[at + Seat.Events] = countOf(position, seat, EVENT_SUIT) / 2;
    out[at + Seat.ToStation] = position[At.ToStation + city] / 3;
    for (let color = 0; color < Count.Colors; color++) {
      const cards = countOf(position, seat, color);
      if (isCured(position, color)) out[at + Seat.SpareCards] += cards / 3;
      else if (cards >= cureCost(position, seat) && position[At.ToStation + city] < 4) {
        out[at + Seat.CanCure] = 1;
      }
    }
    for (let other = 0; other < seats; other++) {
      if (other === seat) continue;
      out[at + Seat.Company] += NEARNESS[distance(position, city, position[At.Pawn + other])] / 2;
    }
  }
}

function describeCity(position: Position, city: number, out: Float32Array): void {
  const color = SUIT[city];
  const cubes = cubesAt(position, city, color);
  if (position[At.Cubes + city] !== cubes << (2 * color))
    out[Start.Threats + Threat.Foreign] += 0.2;
  if (cubes === 0) return;

  const risk = cubes > 1 ? 2 * cityRisk(position, city) : 0;
  let nearest = 9;
  let firstWait: number = Limit.Seats;
  for (let wait = position[At.Seats] - 1; wait >= 0; wait--) {
    const at = Start.Seats + wait * Seat.End;
    const actions = distance(position, position[At.Pawn + queue[wait]], city);
    nearest = Math.min(nearest, actions);
    if (actions > 3) continue;
    firstWait = wait;
    out[at + Seat.CubesNear] += (cubes * NEARNESS[actions]) / 4;
    out[at + Seat.RiskInReach] += risk / 2;
    out[at + Seat.RiskNear] += risk * NEARNESS[actions];
    out[at + Seat.RiskHere] = Math.max(out[at + Seat.RiskHere], risk * (1 - actions / 5));
  }

  const blocked = isBlocked(position, city, color);
  const now = blocked ? 0 : position[At.OddsNow + city] / Odds.Sure;
  const soon = position[At.OddsSoon + city] / Odds.Sure;
  const chained = cubes > 1 ? fullNeighbors(position, city, color) : 0;
  const at = Start.Heights + (cubes - 1) * Height.End;
  const unit = cubes / 10;
  out[at + Height.Cities] += unit;
  out[at + Height.Now] += 3 * unit * now;
  out[at + Height.Soon] += 2 * unit * soon;
  out[at + Height.Chained] += unit * chained;
  if (position[At.Layer + city] === Layer.Discarded) out[at + Height.Discarded] += unit;
  if (isCured(position, color)) out[at + Height.Cured] += unit;
  if (nearest > 2) out[at + Height.Remote] += unit;
  for (let wait = 0; wait < 3 && wait < firstWait; wait++) {
    out[Start.Threats + Threat.Unreached + wait] += risk / 2;
  }
  if (blocked) out[Start.Threats + Threat.Blocked] += risk + unit * soon;
  if (cubes < CUBES_PER_CITY) return;

  const outbreaks = now * (1 + chained);
  out[Start.Threats + Threat.Outbreaks] += outbreaks;
  out[Start.Threats + Threat.Worst] = Math.max(out[Start.Threats + Threat.Worst], risk);
  out[Start.Threats + Threat.Spill] += (soon * LINKS[city].length) / 8;
  if (firstWait > 0) out[Start.Threats + Threat.Unanswered] += (soon * (1 + chained)) / 2;
  if (position[At.Outbreaks] + 1 + chained >= FATAL_OUTBREAK)
    out[Start.Threats + Threat.Fatal] += 2 * now;
}

function describeCure(position: Position, color: number, at: number, out: Float32Array): void {
  const { holder, worth, help, card, giver } = outlooks[color];
  const own = countOf(position, holder, color);
  const lacking = Math.max(0, cureCost(position, holder) - own);
  const held = cardsHeld(position, color);
  const inDeck = cardsInDeck(position, color);
  const city = position[At.Pawn + holder];
  if (lacking < 5) out[at + Cure.Lacks + lacking] = 1;
  out[at + Cure.Worth] = worth;
  out[at + Cure.Help] = help;
  out[at + Cure.Others] = (held - own) / 3;
  out[at + Cure.InDeck] = inDeck / 8;
  out[at + Cure.Scarce] = Math.max(0, 3 + lacking - (held - own) - inDeck) / 2;
  out[at + Cure.HolderWait] = waitOf[holder] / 3;
  out[at + Cure.HolderRoom] = (HAND_LIMIT - position[At.HandSize + holder]) / 5;
  if (lacking < 2) out[at + Cure.HolderToStation] = position[At.ToStation + city] / 3;
  out[at + Cure.Cubes] = position[At.CubesOnBoard + color] / 16;
  out[Game.Lacking] += (lacking - help) / 8;

  // The holder's draws that still leave him a turn in which to cure.
  const turns = Math.ceil((turnsLeft(position) - waitOf[holder]) / position[At.Seats]);
  const drawing = holder === position[At.Current] && position[At.Phase] === Phase.Draw;
  const draws = Math.min(15, CARDS_PER_DRAW * (turns - (drawing ? 0 : 1)));
  const share = Math.min(15, Math.round((30 * inDeck) / (position[At.CardsLeft] + 1)));
  if (turns > 0) out[at + Cure.DrawOdds] = DRAW_ODDS[(draws * 16 + share) * 6 + lacking];

  if (card === NONE) return;
  const giverCity = position[At.Pawn + giver];
  const anywhere = position[At.Role + giver] === Role.Researcher;
  const takerWay = anywhere ? 0 : distance(position, city, card);
  const giverWay = distance(position, giverCity, anywhere ? city : card);
  const takerFirst = waitOf[holder] < waitOf[giver];
  const firstWay = takerFirst ? takerWay : giverWay;
  const secondWay = takerFirst ? giverWay : takerWay;
  const atOnce = Math.min(takerWay, giverWay) === 0 && takerWay + giverWay < 4;
  out[at + Cure.HandoverReady] = atOnce ? 1 : firstWay <= 4 && secondWay < 4 ? 0.4 : 0;
  out[at + Cure.HandoverNear] = NEARNESS[takerWay] + NEARNESS[giverWay];
  if (anywhere) out[at + Cure.ByResearcher] = countOf(position, giver, color) / 2;
}

function describeCures(position: Position, out: Float32Array): void {
  let count = 0;
  for (let color = 0; color < Count.Colors; color++) {
    if (isCured(position, color)) continue;
    const { worth } = outlooks[color].assess(position, color);
    let rank = count++;
    for (; rank > 0 && outlooks[colorOrder[rank - 1]].worth > worth; rank--) {
      colorOrder[rank] = colorOrder[rank - 1];
    }
    colorOrder[rank] = color;
  }
  for (let rank = 0; rank < count; rank++) {
    const at = Start.Cures + rank * Cure.End;
    describeCure(position, colorOrder[rank], at, out);
    for (let nearer = rank + 1; nearer < count; nearer++) {
      const rival = outlooks[colorOrder[nearer]];
      if (rival.holder === outlooks[colorOrder[rank]].holder)
        out[at + Cure.HolderShared] += rival.worth;
    }
  }
  out[Game.LackingPerTurn] = Math.min(2, (8 * out[Game.Lacking]) / (turnsLeft(position) + 1));
}

export function features(position: Position, out: Float32Array): void {
  describeGame(position, out);
  describeSeats(position, out);
  for (let city = 0; city < Count.Cities; city++) {
    if (position[At.Cubes + city]) describeCity(position, city, out);
    if (position[At.Layer + city] === Layer.Discarded) out[Game.InfectionDiscards] += 0.1;
  }
  describeCures(position, out);
}
