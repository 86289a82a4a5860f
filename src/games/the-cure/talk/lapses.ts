// When a task is over.
import type { Lapse, Task } from '../../core/talk';
import type { Seat } from '../../core/types';
import {
  harmlessLeft,
  nextAlarm,
  REGION_LIMIT,
  samplesOf,
  total,
  type Color,
  type Fact,
  type Region,
  type TheCure,
  type View,
} from '../rules';
import { partnerOf, type LuckLevel } from './wishes';

type CureTask = Task<TheCure>;

/** In the plan, these are meant for one turn. A promise of one outlasts a bad roll. */
const OF_ONE_TURN = ['go', 'treat', 'clear', 'sample', 'cure', 'send', 'buy', 'lift', 'reroll'];

const did = <Type extends Fact['type']>(facts: Fact[], type: Type, seat: Seat) =>
  facts.filter(
    (fact): fact is Extract<Fact, { type: Type }> =>
      fact.type === type && 'seat' in fact && fact.seat === seat,
  );

const hasEndedTurn = (view: View, seat: Seat, facts: Fact[]) =>
  did(facts, 'turn', (seat + 1) % view.players.length).length > 0;

/** Whether the dice that were just rerolled could have set off an epidemic, or ended the game. */
function couldAlarm(view: View, seat: Seat, dice: number, facts: Fact[]): boolean {
  const biohazards = did(facts, 'biohazard', seat);
  const shrugged = biohazards.filter(({ harmless }) => harmless).length;
  const track = view.track - (biohazards.length - shrugged);
  return track + dice - (harmlessLeft(view) + shrugged) >= nextAlarm(track);
}

function lapseOfLuck(view: View, task: CureTask, level: LuckLevel, facts: Fact[]): Lapse | null {
  const { to, status } = task;
  const isBarred = (dice: number) =>
    level === 'noRerolls' || (level === 'noEpidemic' && couldAlarm(view, to, dice, facts));
  if (did(facts, 'rolled', to).some(({ by, dice }) => by === 'reroll' && isBarred(dice.length)))
    return 'declined';
  if (!hasEndedTurn(view, to, facts)) return null;
  // No fact tells of a die that was given up, so only a promise vouches for it.
  return level === 'bold' && status !== 'promised' ? 'expired' : 'done';
}

function lapseOfTreat(view: View, task: CureTask, region: Region, facts: Fact[]): Lapse | null {
  const treaters = facts.flatMap((fact) =>
    fact.type === 'shifted' && fact.from === region ? [fact.seat] : [],
  );
  if (treaters.includes(task.to)) return 'done';
  const dice = view.regions[region];
  const isDangerOver = treaters.length > 0 && Math.max(...Object.values(dice)) < REGION_LIMIT;
  return total(dice) === 0 || (task.status === 'planned' && isDangerOver) ? 'needless' : null;
}

function lapseOfGift(view: View, task: CureTask, color: Color, facts: Fact[]): Lapse | null {
  const receiver = partnerOf(task);
  if (did(facts, 'gave', task.to).some((gift) => gift.color === color && gift.other === receiver))
    return 'done';
  if (view.cured.includes(color)) return 'needless';
  return receiver !== null && samplesOf(view.players[task.to], color) > 0 ? null : 'impossible';
}

/** Whether a task was proposed to a player in the turn that it has just ended. */
const wasForThisTurn = (view: View, { from, to, status, since }: CureTask, facts: Fact[]) =>
  status === 'planned' && from !== to && since === view.turn - 1 && hasEndedTurn(view, to, facts);

function lapseOfWish(view: View, task: CureTask, facts: Fact[]): Lapse | null {
  const { from, to, wish } = task;
  const isAt = (seat: Seat, region: Region) => view.players[seat].region === region;
  const doneIf = (isDone: boolean) => (isDone ? 'done' : null);
  const needlessIf = (isNeedless: boolean) => (isNeedless ? 'needless' : null);
  const isCured = 'color' in wish && view.cured.includes(wish.color);
  switch (wish.type) {
    case 'meet':
      return doneIf(view.current === from && isAt(to, wish.region) && isAt(from, wish.region));
    case 'go':
      return doneIf(hasEndedTurn(view, to, facts) && isAt(to, wish.region));
    case 'lift': {
      if (!isAt(wish.pawn, wish.region)) return null;
      return did(facts, 'moved', to).length > 0 ? 'done' : 'needless';
    }
    case 'treat':
      return lapseOfTreat(view, task, wish.region, facts);
    case 'clear': {
      const isCleared = did(facts, 'shifted', to).some((shift) => shift.to === 'bag');
      return doneIf(isCleared) ?? needlessIf(total(view.center) === 0);
    }
    case 'sample': {
      const isTaken = did(facts, 'sampled', to).some(({ color }) => color === wish.color);
      return doneIf(isTaken) ?? needlessIf(isCured);
    }
    case 'cure': {
      const hasTried = did(facts, 'cureRoll', to).some(({ color }) => color === wish.color);
      return doneIf(hasTried) ?? needlessIf(isCured);
    }
    case 'keep':
    case 'collect': {
      if (isCured) return did(facts, 'cured', to).length > 0 ? 'done' : 'needless';
      const isGivenAway = did(facts, 'gave', to).some(({ color }) => color === wish.color);
      if (samplesOf(view.players[to], wish.color) > 0) return null;
      return needlessIf(isGivenAway || wish.type === 'keep');
    }
    case 'give':
    case 'handOver':
    case 'send':
      return lapseOfGift(view, task, wish.color, facts);
    case 'buy': {
      if (did(facts, 'event', to).some(({ event }) => event === wish.event)) return 'done';
      return view.events.includes(wish.event) ? null : 'impossible';
    }
    case 'save':
      if (did(facts, 'event', to).some(({ event }) => event === wish.event)) return 'declined';
      return (
        needlessIf(!view.events.includes(wish.event)) ?? doneIf(wasForThisTurn(view, task, facts))
      );
    case 'reroll':
      return doneIf(did(facts, 'rolled', to).some(({ by }) => by === 'reroll'));
    case 'luck':
      return lapseOfLuck(view, task, wish.level, facts);
  }
}

/** Whether a task ends with its seat's turn. What a player intends while it is up may be for later. */
export const endsWithTurn = ({ from, to, wish, status, since }: CureTask, turn: number): boolean =>
  status === 'planned' && OF_ONE_TURN.includes(wish.type) && (from !== to || since < turn);

export function lapseOf(view: View, task: CureTask, facts: Fact[]): Lapse | null {
  const isLate = hasEndedTurn(view, task.to, facts) && endsWithTurn(task, view.turn - 1);
  return lapseOfWish(view, task, facts) ?? (isLate ? 'expired' : null);
}
