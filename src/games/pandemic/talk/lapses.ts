// When a task is over.
import type { Lapse, Task } from '../../core/talk';
import type { Seat } from '../../core/types';
import {
  CITY,
  colorsOf,
  EVENT,
  inputOfKind,
  isTravel,
  mayMovePawn,
  pawnMovedBy,
  seatAffectedBy,
  type Card,
  type City,
  type Fact,
  type Move,
  type Pandemic,
  type View,
} from '../rules';
import { givesAnywhere, handOverIn, partnerInTask, stakeIn, type HandOver } from './parts';

type PandemicTask = Task<Pandemic>;
type PlayWish = Extract<PandemicTask['wish'], { type: 'play' }>;

/** Whether the last move brought a fact of this type, with these fields. */
const has = <Type extends Fact['type']>(
  facts: Fact[],
  type: Type,
  fields: Partial<Extract<Fact, { type: Type }>>,
): boolean =>
  facts.some(
    (fact) =>
      fact.type === type &&
      Object.entries(fields).every(([field, value]) => Reflect.get(fact, field) === value),
  );

/** The move for which `asker` has just been refused consent, or has given up waiting for it. */
function declinedMove(facts: Fact[], asker: Seat): Move | undefined {
  for (const fact of facts) {
    if (fact.type === 'declined' && fact.other === asker) return fact.move;
    if (fact.type === 'withdrew' && fact.seat === asker) return fact.move;
  }
  return undefined;
}

const isAt = (view: View, seat: Seat, city: City) => view.players[seat].city === city;

/** A card that is out of sight may be among the seat's untold ones. */
function mayHold({ players, playerDiscard, removed }: View, seat: Seat, card: Card): boolean {
  const holder = players.findIndex(({ hand, stored }) => hand.includes(card) || stored === card);
  if (holder !== -1) return holder === seat;
  return players[seat].unseen > 0 && !playerDiscard.includes(card) && !removed.includes(card);
}

function lapseOfHandOver(
  view: View,
  { wish, firm }: PandemicTask,
  handOver: HandOver,
  facts: Fact[],
): Lapse | null {
  const { giver, taker, card } = handOver;
  if (view.players[taker].hand.includes(card)) return 'done';
  // One who asks for a card after its cure, or insists, has some other use for it.
  if (!firm && has(facts, 'cured', { color: CITY[card].color })) return 'needless';
  const isAnywhere = givesAnywhere(view, handOver);
  if (giver === taker || (!isAnywhere && 'city' in wish && wish.city !== card)) return 'impossible';
  const isDeclined = (asker: Seat, owner: Seat) => {
    const move = declinedMove(facts, asker);
    return move && 'card' in move && move.card === card && seatAffectedBy(asker, move) === owner;
  };
  return isDeclined(giver, taker) || isDeclined(taker, giver) ? 'declined' : null;
}

/** A meeting is of use once the asker has an action to spend on it, or a card has been passed. */
function hasMet(view: View, { from, to }: PandemicTask, city: City, facts: Fact[]): boolean {
  if (!isAt(view, to, city) || !isAt(view, from, city)) return false;
  return (
    (view.current === from && view.progress === 'actions' && view.actionsLeft > 0) ||
    has(facts, 'shared', { seat: to, other: from }) ||
    has(facts, 'shared', { seat: from, other: to })
  );
}

function lapseOfPlay(view: View, seat: Seat, wish: PlayWish, facts: Fact[]): Lapse | null {
  const { card, pawn, city } = wish;
  if (has(facts, 'event', { seat, card })) {
    const isOnCity = facts.some(
      (fact) => ('to' in fact && fact.to === city) || ('city' in fact && fact.city === city),
    );
    const isAsWished = !city || (isOnCity && (pawn === undefined || isAt(view, pawn, city)));
    return isAsWished ? 'done' : 'impossible';
  }
  if (declinedMove(facts, seat)?.name === EVENT[card].name) return 'declined';
  if (!city) return null;
  const isBuilt = inputOfKind(EVENT[card], 'station') && view.stations.includes(city);
  return isBuilt || (pawn !== undefined && isAt(view, pawn, city)) ? 'needless' : null;
}

function isLiftDeclined(facts: Fact[], seat: Seat, pawn: Seat): boolean {
  const move = declinedMove(facts, seat);
  return move !== undefined && isTravel(move) && pawnMovedBy(seat, move) === pawn;
}

/** Work that is there, whoever did it. */
const byWhom = (isOwn: boolean): Lapse => (isOwn ? 'done' : 'needless');

function lapseOfWish(view: View, task: PandemicTask, facts: Fact[]): Lapse | null {
  const { to: seat, wish } = task;
  const handOver = handOverIn(task);
  if (handOver) return lapseOfHandOver(view, task, handOver, facts);
  const hasStayed = (city: City) => isAt(view, seat, city) && has(facts, 'drew', { seat });
  switch (wish.type) {
    case 'meet': {
      const isAlone = partnerInTask(task) === null;
      return (isAlone ? hasStayed(wish.city) : hasMet(view, task, wish.city, facts))
        ? 'done'
        : null;
    }
    case 'go':
      return hasStayed(wish.city) ? 'done' : null;
    case 'lift':
      if (isAt(view, wish.pawn, wish.city)) return byWhom(has(facts, 'moved', { seat }));
      if (isLiftDeclined(facts, seat, wish.pawn)) return 'declined';
      return mayMovePawn(view, seat, wish.pawn) ? null : 'impossible';
    case 'treat': {
      const own = { seat, city: wish.city };
      if (has(facts, 'treated', own) || has(facts, 'swept', own)) return 'done';
      return view.cubes[wish.city] ? null : 'needless';
    }
    case 'build':
      return view.stations.includes(wish.city) ? byWhom(has(facts, 'built', { seat })) : null;
    case 'cure':
    case 'keep':
    case 'collect':
      if (!colorsOf(view).includes(wish.color)) return 'impossible';
      return view.cures[wish.color] ? byWhom(has(facts, 'cured', { seat })) : null;
    case 'play':
      return lapseOfPlay(view, seat, wish, facts);
    default:
      return null;
  }
}

/** Where to go or build, if it is proposed to a seat in its own turn, is advice for that turn alone. */
function isSpentAdvice(view: View, task: PandemicTask, facts: Fact[]): boolean {
  const { from, to, wish, status, since } = task;
  const isAdvice =
    status === 'planned' && from !== to && ['go', 'lift', 'build'].includes(wish.type);
  // The move that draws may also begin the next turn.
  const turn = view.turn - Number(has(facts, 'turn', {}));
  return isAdvice && since === turn && has(facts, 'drew', { seat: to });
}

export function lapseOf(view: View, task: PandemicTask, facts: Fact[]): Lapse | null {
  const lapse = lapseOfWish(view, task, facts);
  if (lapse) return lapse;
  const { seat, cards } = stakeIn(view, task);
  if (!cards.every((card) => mayHold(view, seat, card))) return 'impossible';
  return isSpentAdvice(view, task, facts) ? 'expired' : null;
}
