// What a teammate can do out of turn for the player who is up.
import type { PlayView, Seat } from '../../../src/games/core';
import type { RemarkOf, Wish } from '../../../src/games/core/talk';
import { COLORS, REGIONS, type Move, type TheCure } from '../../../src/games/the-cure/rules';
import { fitting } from '../../team/intentions';
import { standingTasks } from '../../team/standing';
import { WORTH_SUGGESTING } from '../../team/talk';
import type { Planning } from '../../team/turn';
import { arrive, eventActsOnArrival, giftOutOfTurn } from '../model/cards';
import { handOver, movePawn } from '../model/pieces';
import { At, currentRegion, type Position } from '../model/position';
import { bestPlan } from './team-moves';

type CurePlanning = Planning<TheCure, Position>;

interface Offer {
  favor: { to: Seat; wish: Extract<Wish<TheCure>, { type: 'send' | 'lift' }>; move: Move };
  /** The decision once the favor is done. */
  position: Position;
}

export interface Favor extends Pick<Offer, 'favor'> {
  /** The best plan that follows it. */
  after: Position;
  gain: number;
}

function* offers(view: PlayView<TheCure>, decision: Position): Generator<Offer> {
  const pawn = view.current;
  const gift = giftOutOfTurn(decision);
  if (gift) {
    const position = decision.slice();
    handOver(position, gift.color, gift.from, pawn);
    const wish = { type: 'send', color: COLORS[gift.color], other: pawn } as const;
    const move = { name: 'giveSamples', color: wish.color, to: pawn } as const;
    yield { favor: { to: gift.from, wish, move }, position };
  }
  const pilot = view.players.findIndex(({ helicopters }) => helicopters > 0);
  // An event that acts on arrival would ask the player a question in the middle of the favor.
  if (pilot < 0 || pilot === pawn || eventActsOnArrival(decision)) return;
  for (const region of REGIONS.filter((other) => other - 1 !== currentRegion(decision))) {
    const position = decision.slice();
    position[At.Helicopters]--;
    movePawn(position, pawn, region - 1);
    arrive(position);
    const move = { name: 'helicopter', pawn, to: region } as const;
    yield { favor: { to: pilot, wish: { type: 'lift', pawn, region }, move }, position };
  }
}

/** The favor from one of `helpers` that adds most to `plan`, if it adds enough and suits the tasks. */
export function bestFavor(
  { adviser, view, thinking }: CurePlanning,
  decision: Position,
  plan: Position,
  isHelper: (seat: Seat) => boolean = () => true,
): Favor | null {
  if (view.progress !== 'acting') return null;
  const tasks = standingTasks(view.talk, thinking.people ?? []);
  const fits = (favor: Offer['favor']) =>
    fitting(adviser.game, view, view.current, tasks, [favor]).length > 0;
  const [best] = [...offers(view, decision)]
    .filter(({ favor }) => isHelper(favor.to) && fits(favor))
    .map(({ favor, position }) => ({ favor, ...bestPlan(adviser, position) }))
    .sort((a, b) => b.logit - a.logit);
  if (!best || best.logit <= adviser.evaluate(plan)) return null;
  const { chance, rivalChance } = adviser.compare(best.after, [plan], thinking);
  const gain = chance - rivalChance;
  return gain >= WORTH_SUGGESTING ? { favor: best.favor, after: best.after, gain } : null;
}

/** A bot that is up asks a person for a favor, once in a turn. */
export function suggestFavor(
  planning: CurePlanning,
  decision: Position,
  plan: Position,
): RemarkOf<'suggest', TheCure> | null {
  const { view, thinking } = planning;
  const hasAsked = view.talk.remarks.some(({ remark }) => remark.kind === 'suggest');
  const best =
    !hasAsked && bestFavor(planning, decision, plan, (seat) => thinking.people!.includes(seat));
  if (!best) return null;
  const { to, wish } = best.favor;
  const suggestion =
    wish.type === 'lift'
      ? { type: 'lift' as const, region: wish.region }
      : { type: 'give' as const, color: wish.color };
  return { kind: 'suggest', to, suggestion, gain: best.gain };
}

/** Tells the person who is up that a bot's kept helicopter would help. */
export function offerLift(planning: CurePlanning): RemarkOf<'suggest', TheCure> | null {
  const { adviser, view, thinking } = planning;
  const { people = [] } = thinking;
  const hasHelicopter = (seat: Seat) =>
    !people.includes(seat) && view.players[seat].helicopters > 0;
  if (!people.includes(view.current) || !view.players.some((_, seat) => hasHelicopter(seat)))
    return null;
  const decision = adviser.game.decisionOf(view);
  const best = bestFavor(planning, decision, bestPlan(adviser, decision).after, hasHelicopter);
  if (best?.favor.wish.type !== 'lift') return null;
  const suggestion = { type: 'askLift', region: best.favor.wish.region } as const;
  return { kind: 'suggest', to: view.current, suggestion, gain: best.gain };
}
