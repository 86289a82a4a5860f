// Which tasks cannot stand together.
import { dequal } from 'dequal/lite';
import type { Task } from '../../core/talk';
import type { Pandemic, View } from '../rules';
import { cityOfTask, handOverIn, partnerInTask, pawnsBoundBy, stakeIn } from './parts';

type PandemicTask = Task<Pandemic>;

const colorTakenOn = ({ wish }: PandemicTask) =>
  wish.type === 'collect' || wish.type === 'cure' ? wish.color : null;

/** Two seats would do the same work. */
function isDoneTwice(a: PandemicTask, b: PandemicTask): boolean {
  if (a.to === b.to) return false;
  if (colorTakenOn(a)) return colorTakenOn(a) === colorTakenOn(b);
  return ['treat', 'build', 'lift'].includes(a.wish.type) && dequal(a.wish, b.wish);
}

/** `a` takes a card out of a hand, and `b` counts on it. */
function takesCardOf(view: View, a: PandemicTask, b: PandemicTask): boolean {
  const { type } = a.wish;
  const handOver = handOverIn(a);
  // The giver and the taker may each have a word to keep in one hand-over.
  if (handOver && a.to !== b.to && dequal(handOver, handOverIn(b))) return false;
  const spends = handOver || type === 'play' || type === 'build';
  const spendsOnCure = type === 'cure' && b.wish.type === 'save';
  const { cards } = stakeIn(view, b);
  return Boolean(spends || spendsOnCure) && stakeIn(view, a).cards.some((c) => cards.includes(c));
}

/** The two seats of a meeting or a hand-over. */
function pairIn(task: PandemicTask): string | null {
  const partner = task.wish.type === 'meet' || handOverIn(task) ? partnerInTask(task) : null;
  return partner === null ? null : String([task.to, partner].sort());
}

/** A pawn would have to wait in two cities, or a pair to meet in two. */
function isElsewhere(view: View, a: PandemicTask, b: PandemicTask): boolean {
  const [here, there] = [cityOfTask(view, a), cityOfTask(view, b)];
  if (!here || !there || here === there) return false;
  if (pairIn(a) !== null && pairIn(a) === pairIn(b)) return true;
  return pawnsBoundBy(view, a).some((pawn) => pawnsBoundBy(view, b).includes(pawn));
}

export const rulesOut = (view: View, a: PandemicTask, b: PandemicTask): boolean =>
  isDoneTwice(a, b) || takesCardOf(view, a, b) || isElsewhere(view, a, b);
