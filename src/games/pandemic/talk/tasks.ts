// When a task is over, and which tasks cannot stand together.
import type { Lapse, Task, TaskRules } from '../../core/talk';
import type { Card, Fact, Pandemic, View } from '../rules';
import { handOverIn } from './parts';

type PandemicTask = Task<Pandemic>;

function mayHold({ players, playerDiscard, removed }: View, seat: number, card: Card): boolean {
  const holder = players.findIndex(({ hand, stored }) => hand.includes(card) || stored === card);
  if (holder !== -1) return holder === seat;
  return players[seat].unseen > 0 && !playerDiscard.includes(card) && !removed.includes(card);
}

function lapseOf(view: View, task: PandemicTask, facts: Fact[]): Lapse | null {
  const { from, to, wish } = task;
  const isAt = (seat: number, city: string) => view.players[seat].city === city;
  const isActing = view.current === to && view.progress === 'actions';
  const handOver = handOverIn(task);
  if (handOver) {
    const { giver, taker, card } = handOver;
    if (view.players[taker].hand.includes(card)) return 'done';
    return mayHold(view, giver, card) ? null : 'impossible';
  }
  switch (wish.type) {
    case 'meet':
      return isAt(to, wish.city) && isAt(from, wish.city) && !isActing ? 'done' : null;
    case 'go':
      return isAt(to, wish.city) && facts.some((fact) => fact.type === 'drew' && fact.seat === to)
        ? 'done'
        : null;
    case 'lift':
      return isAt(wish.pawn, wish.city) ? 'done' : null;
    case 'treat': {
      const isTreated = facts.some(
        (fact) => fact.type === 'treated' && fact.seat === to && fact.city === wish.city,
      );
      return isTreated ? 'done' : view.cubes[wish.city] ? null : 'needless';
    }
    case 'build':
      return view.stations.includes(wish.city) ? 'done' : null;
    case 'cure':
    case 'keep':
    case 'collect':
      return view.cures[wish.color] ? 'done' : null;
    case 'play':
      if (facts.some((fact) => fact.type === 'event' && fact.card === wish.card)) return 'done';
      return mayHold(view, to, wish.card) ? null : 'impossible';
    case 'save':
      return mayHold(view, to, wish.card) ? null : 'impossible';
    default:
      return null;
  }
}

function rulesOut(_view: View, a: PandemicTask, b: PandemicTask): boolean {
  if (a.wish.type === 'collect' && b.wish.type === 'collect') return a.wish.color === b.wish.color;
  const [first, second] = [handOverIn(a), handOverIn(b)];
  return first !== null && first.card === second?.card;
}

const STANDING = ['keep', 'collect', 'save'];

export const taskRules: TaskRules<Pandemic> = {
  lapseOf,
  rulesOut,
  roundsOf: ({ wish }) => (STANDING.includes(wish.type) ? Infinity : 3),
};
