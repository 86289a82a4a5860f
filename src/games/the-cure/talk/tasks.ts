// When a task is over, and which tasks cannot stand together.
import type { Lapse, Task, TaskRules } from '../../core/talk';
import type { Fact, TheCure, View } from '../rules';

type CureTask = Task<TheCure>;

function lapseOf(view: View, { from, to, wish }: CureTask, facts: Fact[]): Lapse | null {
  const isAt = (seat: number, region: number) => view.players[seat].region === region;
  const doneIf = (isDone: boolean) => (isDone ? 'done' : null);
  const next = (to + 1) % view.players.length;
  const hasEndedTurn = facts.some((fact) => fact.type === 'turn' && fact.seat === next);
  const own = facts.filter((fact) => 'seat' in fact && fact.seat === to);
  switch (wish.type) {
    case 'meet':
      return doneIf(isAt(to, wish.region) && isAt(from, wish.region) && view.current !== to);
    case 'go':
      return doneIf(hasEndedTurn && isAt(to, wish.region));
    case 'lift':
      return doneIf(isAt(wish.pawn, wish.region));
    case 'treat':
      return doneIf(own.some((fact) => fact.type === 'shifted' && fact.from === wish.region));
    case 'clear':
      return doneIf(own.some((fact) => fact.type === 'shifted' && fact.to === 'bag'));
    case 'sample':
      return doneIf(own.some((fact) => fact.type === 'sampled' && fact.color === wish.color));
    case 'cure':
    case 'keep':
    case 'collect':
      return doneIf(view.cured.includes(wish.color));
    case 'give':
    case 'handOver':
    case 'send':
      if (own.some((fact) => fact.type === 'gave' && fact.color === wish.color)) return 'done';
      return view.players[to].samples.some(({ color }) => color === wish.color)
        ? null
        : 'impossible';
    case 'buy':
      if (own.some((fact) => fact.type === 'event' && fact.event === wish.event)) return 'done';
      return view.events.includes(wish.event) ? null : 'impossible';
    case 'save':
      return view.events.includes(wish.event) ? null : 'needless';
    case 'luck':
      return doneIf(hasEndedTurn);
  }
}

function rulesOut(_view: View, a: CureTask, b: CureTask): boolean {
  if (a.wish.type === 'collect' && b.wish.type === 'collect') return a.wish.color === b.wish.color;
  return a.to === b.to && a.wish.type === 'luck' && b.wish.type === 'luck';
}

const STANDING = ['keep', 'collect', 'save'];

export const taskRules: TaskRules<TheCure> = {
  lapseOf,
  rulesOut,
  roundsOf: ({ wish }) => (STANDING.includes(wish.type) ? Infinity : 3),
};
