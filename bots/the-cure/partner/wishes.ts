// What each wish means, for the checker.
import { dequal } from 'dequal/lite';
import type { Seat } from '../../../src/games/core';
import {
  alarmChance,
  readyDice,
  REGION_LIMIT,
  REGIONS,
  samplesOf,
  total,
  type Color,
  type Region,
  type TheCure,
  type View,
} from '../../../src/games/the-cure/rules';
import type { LuckLevel } from '../../../src/games/the-cure/talk';
import { brought } from '../../partner/facts';
import type { Case, Checks, Moment, Need, WishCheck } from '../../partner/types';

type Now<Wish = unknown> = Case<TheCure, Wish>;

const isIn = ({ after }: Now, seat: Seat, region: Region) => after.players[seat].region === region;

function sailsBetween(a: Region, b: Region): number {
  const apart = Math.abs(a - b);
  return Math.min(apart, REGIONS.length - apart);
}

const sailsTo = ({ after, to }: Now, region: Region) =>
  sailsBetween(after.players[to].region, region);

const hasEndedTurn = ({ before, after, to }: Now) =>
  before.current === to && after.turn > before.turn;
const isWarning = ({ before, to, from, wish }: Now) =>
  before.talk.plan.some(
    (task) =>
      task.to === to && from !== to && task.since === before.turn && dequal(task.wish, wish),
  );
const isCured = ({ after, wish }: Now<{ color: Color }>) => after.cured.includes(wish.color);
const samplesHeld = ({ after, to, wish }: Now<{ color: Color }>) =>
  samplesOf(after.players[to], wish.color);

/** The draw that ends a turn may wait for a die to be put back. */
const canSpendDice = (view: View) =>
  view.progress === 'acting' && view.draw?.cause !== 'infection' && !view.result;

/** The dice that could still have been rerolled, if the move ended the spending of dice. */
export const diceGivenUp = ({ before, after }: Moment<TheCure>) =>
  canSpendDice(before) && (after.turn > before.turn || !canSpendDice(after))
    ? readyDice(before).map((die) => before.dice[die])
    : [];

export const risksAlarm = ({ before, facts }: Moment<TheCure>) =>
  facts.some(
    (fact) =>
      fact.type === 'rolled' && fact.by === 'reroll' && alarmChance(before, fact.dice.length) > 0,
  );

const BREAKS_LUCK: Record<LuckLevel, (moment: Moment<TheCure>) => boolean> = {
  noRerolls: (moment) => brought(moment, 'rolled', { by: 'reroll' }),
  noEpidemic: risksAlarm,
  bold: (moment) => diceGivenUp(moment).some(({ face }) => face !== 'helicopter'),
};

const meetingOf = (a: Seat, b: Seat, region: Region): Need => [
  `where seats ${Math.min(a, b) + 1} and ${Math.max(a, b) + 1} meet`,
  region,
];

const samplesOfSeat = ({ to, wish }: Now<{ color: Color }>) =>
  `seat ${to + 1}’s ${wish.color} samples`;

const gift = <Wish extends { color: Color; region?: Region }>(
  takerOf: (now: Now<Wish>) => Seat,
): WishCheck<TheCure, Wish> => ({
  isMeeting: true,
  isDone: (now) =>
    brought(now, 'gave', { seat: now.to, other: takerOf(now), color: now.wish.color }),
  isNeedless: isCured,
  isImpossible: (now) => samplesHeld(now) === 0 || takerOf(now) === now.to,
  stepsLeft: (now) => sailsTo(now, now.wish.region ?? now.after.players[takerOf(now)].region),
  needs: (now) => [
    [samplesOfSeat(now), takerOf(now)],
    ...(now.wish.region ? [meetingOf(now.to, takerOf(now), now.wish.region)] : []),
  ],
});

const keeping: WishCheck<TheCure, { color: Color }> = {
  isDone: (now) => brought(now, 'cured', { seat: now.to, color: now.wish.color }),
  isNeedless: isCured,
  mayBeNeedless: (now) => samplesHeld(now) === 0,
  isViolated: (now) => brought(now, 'gave', { seat: now.to, color: now.wish.color }),
  isEasy: () => true,
  stepsLeft: () => 0,
  needs: (now) => [[samplesOfSeat(now), 'kept']],
};

export const WISHES: Checks<TheCure>['wishes'] = {
  meet: {
    isMeeting: true,
    lingers: true,
    isDone: (now) => isIn(now, now.to, now.wish.region) && isIn(now, now.from, now.wish.region),
    stepsLeft: (now) => sailsTo(now, now.wish.region),
    needs: ({ from, to, wish }) => [meetingOf(from, to, wish.region)],
  },
  go: {
    isDone: (now) => hasEndedTurn(now) && isIn(now, now.to, now.wish.region),
    stepsLeft: (now) => sailsTo(now, now.wish.region),
    needs: ({ to, wish }) => [[`where seat ${to + 1} ends its turn`, wish.region]],
  },
  treat: {
    isDone: (now) => brought(now, 'shifted', { seat: now.to, from: now.wish.region }),
    isNeedless: ({ after, wish }) => total(after.regions[wish.region]) === 0,
    mayBeNeedless: ({ after, wish }) =>
      Object.values(after.regions[wish.region]).every((count) => count < REGION_LIMIT),
    stepsLeft: (now) => sailsTo(now, now.wish.region) + 1,
  },
  clear: {
    isDone: (now) => brought(now, 'shifted', { seat: now.to, from: 'center', to: 'bag' }),
    isNeedless: ({ after }) => total(after.center) === 0,
  },
  sample: {
    isDone: (now) => brought(now, 'sampled', { seat: now.to, color: now.wish.color }),
    isNeedless: isCured,
    stepsLeft({ after, to, wish }) {
      if (after.center[wish.color] > 0) return 1;
      return after.regions[after.players[to].region][wish.color] > 0 ? 2 : 3;
    },
  },
  cure: {
    isDone: (now) => brought(now, 'cureRoll', { seat: now.to, color: now.wish.color }),
    isNeedless: isCured,
    isEasy: (now) => samplesHeld(now) > 0 && now.after.current !== now.to,
    stepsLeft: (now) => 1 / (1 + samplesHeld(now)),
  },
  keep: keeping,
  collect: {
    ...keeping,
    needs: (now) => [...keeping.needs!(now), [`who gathers ${now.wish.color}`, now.to]],
  },
  give: gift(({ from }) => from),
  handOver: gift(({ wish }) => wish.other),
  send: gift(({ wish }) => wish.other),
  buy: {
    isDone: (now) => brought(now, 'event', { seat: now.to, event: now.wish.event }),
    isImpossible: ({ after, wish }) => !after.events.includes(wish.event),
    needs: ({ to, wish }) => [[`the event ${wish.event}`, to]],
  },
  save: {
    // A warning for one turn has been heeded once that turn is over.
    isDone: (now) =>
      hasEndedTurn(now) && isWarning(now) && now.after.events.includes(now.wish.event),
    isNeedless: ({ after, wish }) => !after.events.includes(wish.event),
    isDeclined: (now) => brought(now, 'event', { seat: now.to, event: now.wish.event }),
    isViolated: (now) => brought(now, 'event', { seat: now.to, event: now.wish.event }),
    isEasy: () => true,
    stepsLeft: () => 0,
    needs: ({ wish }) => [[`the event ${wish.event}`, 'saved']],
  },
  lift: {
    isDone: (now) =>
      brought(now, 'moved', { seat: now.to, pawn: now.wish.pawn, to: now.wish.region }),
    isNeedless: (now) => isIn(now, now.wish.pawn, now.wish.region),
    needs: ({ wish }) => [[`where seat ${wish.pawn + 1} is flown`, wish.region]],
  },
  reroll: { isDone: (now) => brought(now, 'rolled', { seat: now.to, by: 'reroll' }) },
  luck: {
    isDone: hasEndedTurn,
    isDeclined: (now) => now.seat === now.to && BREAKS_LUCK[now.wish.level](now),
    isViolated: (now) => BREAKS_LUCK[now.wish.level](now),
    isEasy: () => true,
    stepsLeft: () => 0,
    needs: ({ to, wish }) => [[`how seat ${to + 1} rolls`, wish.level]],
  },
};
