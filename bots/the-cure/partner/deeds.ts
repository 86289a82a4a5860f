// What a seat has really done, and what each deed claims of it.
import type { Seat } from '../../../src/games/core';
import {
  whyIllegal,
  type Color,
  type Fact,
  type Region,
  type TheCure,
} from '../../../src/games/the-cure/rules';
import { brought } from '../../partner/facts';
import type { Act, Checks, Moment } from '../../partner/types';
import { diceGivenUp, risksAlarm } from './wishes';

type CureChecks = Checks<TheCure>;

const times = (count: number, what: string) => Array<string>(count).fill(what);
const gave = (color: Color, taker: Seat) => `gave ${color} samples to seat ${taker + 1}`;
const fetched = (color: Color, giver: Seat) => `fetched ${color} samples from seat ${giver + 1}`;
const flew = (pawn: Seat, region: Region) => `flew seat ${pawn + 1} to region ${region}`;

function actsOf(fact: Fact, moment: Moment<TheCure>): Act[] {
  const { seat } = moment;
  const own = (what: string, matters = false) => ({ seat, what, matters });
  switch (fact.type) {
    case 'shifted': {
      const isOffMap = typeof fact.from === 'number';
      const acts = isOffMap ? ['treated', `treated region ${fact.from}`] : [];
      if (fact.from === 'center' && fact.to === 'bag') acts.push('cleared');
      return acts.flatMap((what) => times(fact.count, what)).map((what) => own(what));
    }
    case 'sampled':
      return [own(`sampled ${fact.color}`)];
    case 'gave':
      if (fact.seat === seat) return [own(gave(fact.color, fact.other), !brought(moment, 'event'))];
      return fact.other === seat ? [own(fetched(fact.color, fact.seat))] : [];
    case 'moved':
      return [
        own(flew(fact.pawn, fact.to), fact.pawn !== seat && !brought(moment, 'event')),
        ...(fact.pawn === seat ? [own(`went to region ${fact.to}`)] : []),
      ];
    case 'event':
      return [own(`bought ${fact.event}`, true)];
    case 'cureRoll':
      return fact.rerolled === undefined ? [own(`tried for ${fact.color}`, true)] : [];
    case 'rolled':
      return fact.by === 'reroll' ? fact.dice.map(() => own('rerolled')) : [];
    default:
      return [];
  }
}

export const actsIn: CureChecks['actsIn'] = (moment) => {
  const { seat, facts } = moment;
  return [
    ...facts.flatMap((fact) => actsOf(fact, moment)),
    ...(risksAlarm(moment) ? [{ seat, what: 'risked' }] : []),
    ...(diceGivenUp(moment).length > 0 ? [{ seat, what: 'stopped' }] : []),
  ];
};

export const DEEDS: CureChecks['deeds'] = {
  treatedIn: ({ region, count }) => times(count, `treated region ${region}`),
  treated: ({ count }) => times(count, 'treated'),
  sampled: ({ color, count }) => times(count, `sampled ${color}`),
  cleared: ({ count }) => times(count, 'cleared'),
  gave: ({ color, other }) => [gave(color, other)],
  fetched: ({ color, other }) => [fetched(color, other)],
  moved: ({ region }) => [`went to region ${region}`],
  lifted: ({ pawn, region }) => [flew(pawn, region)],
  bought: ({ event }) => [`bought ${event}`],
  tried: ({ color }) => [`tried for ${color}`],
  rerolling: () => ['rerolled'],
  rerolled: ({ count }) => times(count, 'rerolled'),
  risked: () => ['risked'],
  stopped: () => ['stopped'],
};

export const canFollow: CureChecks['canFollow'] = (state, suggestion, { from, to }) => {
  const canLift = (seat: Seat, pawn: Seat, region: Region) =>
    !whyIllegal(state, seat, { name: 'helicopter', pawn, to: region });
  switch (suggestion.type) {
    case 'give':
      return !whyIllegal(state, to, { name: 'giveSamples', color: suggestion.color, to: from });
    case 'lift':
      return canLift(to, from, suggestion.region);
    case 'askLift':
      return state.players.some((_, seat) => canLift(seat, to, suggestion.region));
  }
};
