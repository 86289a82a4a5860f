// What a seat has really done, and what each deed claims of it.
import type { Seat } from '../../../src/games/core';
import {
  isEventMove,
  legalMovesNamed,
  type Card,
  type City,
  type Fact,
  type Pandemic,
} from '../../../src/games/pandemic/rules';
import type { Act, Checks, Moment } from '../../partner/types';

type PandemicChecks = Checks<Pandemic>;

const pawnOf = (seat: Seat) => `seat ${seat + 1}’s pawn`;
const gave = (card: City, taker: Seat) => `gave ${card} to seat ${taker + 1}`;
const took = (card: City, giver: Seat) => `took ${card} from seat ${giver + 1}`;
const playedOn = (card: Card, target: unknown) => `played ${card} on ${String(target)}`;

function actsOf(fact: Fact, moment: Moment<Pandemic>): Act[] {
  const { seat } = moment;
  const move = moment.before.request?.move ?? moment.move;
  const own = (what: string, matters = false) => ({ seat, what, matters });
  switch (fact.type) {
    case 'cured':
      return [own(`cured ${fact.color}`, true)];
    case 'eradicated':
      return [own(`eradicated ${fact.color}`, true)];
    case 'shared':
      return [
        fact.seat === seat
          ? own(gave(fact.card, fact.other), true)
          : own(took(fact.card, fact.seat), true),
      ];
    case 'treated':
    case 'swept':
      return [{ seat: fact.seat, what: `treated ${fact.city}` }];
    case 'built':
      return [own(`built in ${fact.city}`, !isEventMove(move))];
    case 'event': {
      // An event that names no pawn is played on its holder's.
      const targets = Object.values({ pawn: seat, ...move }).flat();
      const aims = targets.map((target) => own(playedOn(fact.card, target)));
      return [own(`played ${fact.card}`, true), ...aims];
    }
    case 'retrieved':
      return [own(`retrieved ${fact.card}`)];
    case 'recovered':
      return [own(`recovered ${fact.card}`)];
    case 'collected':
      return [own(`collected in ${fact.city}`)];
    case 'discarded':
      return [own(`discarded ${fact.card}`)];
    case 'moved':
      return [
        own(fact.pawn === seat ? `went to ${fact.to}` : `moved ${pawnOf(fact.pawn)} to ${fact.to}`),
        own(`moved ${pawnOf(fact.pawn)}`, fact.pawn !== seat && !isEventMove(move)),
        ...(fact.card ? [own(`spent ${fact.card} on a flight to ${fact.to}`)] : []),
      ];
    default:
      return [];
  }
}

export const actsIn: PandemicChecks['actsIn'] = (moment, earlier) => {
  const { seat, move, facts, after } = moment;
  const hasMoved = earlier.some((other) => other.facts.some(({ type }) => type === 'moved'));
  const stays = move.name === 'endActions' && !hasMoved;
  const stay = stays ? [{ seat, what: `stayed in ${after.players[seat].city}` }] : [];
  return [...stay, ...facts.flatMap((fact) => actsOf(fact, moment))];
};

export const DEEDS: PandemicChecks['deeds'] = {
  cured: ({ color }) => [`cured ${color}`],
  eradicated: ({ color }) => [`eradicated ${color}`],
  gave: ({ card, other }) => [gave(card, other)],
  took: ({ card, other }) => [took(card, other)],
  treated: ({ cards }) => cards.map((city) => `treated ${city}`),
  built: ({ city }) => [`built in ${city}`],
  retrieved: ({ card }) => [`retrieved ${card}`],
  recovered: ({ card }) => [`recovered ${card}`],
  collected: ({ city }) => [`collected in ${city}`],
  played: ({ card, pawn, city }) => [
    `played ${card}`,
    ...[pawn, city].flatMap((target) => (target === undefined ? [] : playedOn(card, target))),
  ],
  flew: ({ card, city }) => [`spent ${card} on a flight to ${city}`],
  discarded: ({ card }) => [`discarded ${card}`],
  moved: ({ city }) => [`went to ${city}`],
  escorted: ({ pawn, city }) => [`moved ${pawnOf(pawn)}`, `moved ${pawnOf(pawn)} to ${city}`],
  waited: ({ city }) => [`stayed in ${city}`],
};

export const canFollow: PandemicChecks['canFollow'] = (state, { type, pawn, city }, { to }) =>
  legalMovesNamed(state, to, type).some((move) => {
    const targets: unknown[] = Object.values({ pawn: to, ...move }).flat();
    return [pawn, city].every((target) => target === undefined || targets.includes(target));
  });
