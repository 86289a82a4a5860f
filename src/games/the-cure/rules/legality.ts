import { areDistinct } from '../../core/lists';
import { refuse, unless, type Seat, type Why } from '../../core/types';
import type { Color } from './colors';
import { eventBoughtBy, isAction, isEventMove } from './moves';
import type { Action, EventMove, Move, MoveNamed } from './moves';
import { ANSWER_STEP, areNeighbors, countOf, diceAt, facesOf } from './queries';
import { samplesOf, total, usesOf } from './queries';
import type { Place, Step, View } from './state';
import { EVENT, REGIONS, type EventId, type Region, type Use } from './tables';

function firstWhy<T>(items: readonly T[], why: (item: T) => Why): Why {
  return items.map(why).find((refusal) => refusal) ?? null;
}

const whyNotNow = (view: View, ...steps: Step[]): Why =>
  unless(steps.includes(view.step), `waiting.${view.step}`, { seat: view.current });

const whyResolving = (view: View): Why => whyNotNow(view, 'roll', 'actions');

const whyNotUp = (view: View, seat: Seat, ...steps: Step[]): Why =>
  unless(seat === view.current, 'notYourTurn', { seat: view.current }) ?? whyNotNow(view, ...steps);

const whyNoSeat = (view: View, seat: Seat): Why => unless(seat < view.players.length, 'noSuchSeat');

/** Why `place` cannot give up one die for each entry of `colors`. */
const whyLacking = (view: View, place: Place, colors: Color[]): Why =>
  firstWhy(colors, (color) => {
    const count = diceAt(view, place)[color];
    return unless(count >= countOf(colors, color), count ? 'tooFewDice' : 'noDice', {
      place,
      color,
      count,
    });
  });

function whyNoSamples(view: View, seat: Seat, colors: Color[]): Why {
  return firstWhy(colors, (color) => {
    const count = samplesOf(view.players[seat], color);
    const code = count ? 'tooFewSamples' : 'noSamples';
    return unless(count >= countOf(colors, color), code, { seat, color, count });
  });
}

const whyNoMove = (view: View, pawn: Seat, region: Region): Why =>
  whyNoSeat(view, pawn) ??
  unless(view.players[pawn].region !== region, 'alreadyThere', { pawn, region });

/** Why `seat` cannot spend or reroll dice now. */
export const whyNotActing = (view: View, seat: Seat): Why =>
  whyNotUp(view, seat, 'actions') ?? unless(view.progress === 'acting', `after.${view.progress}`);

function whyNotReady(view: View, dice: number[]): Why {
  return (
    unless(areDistinct(dice), 'dieTwice') ??
    firstWhy(dice, (die) => {
      if (die >= view.dice.length) return refuse('noSuchDie');
      const { status } = view.dice[die];
      return unless(status === 'ready', `die.${status}`);
    })
  );
}

/** Why `seat` cannot spend that die on `use`, whatever the target. */
export const whyDieUnusable = (view: View, seat: Seat, die: number, use: Use): Why =>
  whyNotActing(view, seat) ??
  (view.treating?.die === die ? null : whyNotReady(view, [die])) ??
  unless(usesOf(view.dice[die].face).includes(use), 'wrongFace', {
    face: view.dice[die].face,
    use,
  });

function whyNoTarget(view: View, seat: Seat, move: Action): Why {
  const { region } = view.players[seat];
  switch (move.name) {
    case 'fly':
      return whyNoMove(view, seat, move.to);
    case 'sail':
      return (
        whyNoMove(view, seat, move.to) ??
        unless(areNeighbors(region, move.to), 'notNeighbors', { from: region, to: move.to })
      );
    case 'helicopter':
      return whyNoMove(view, move.pawn, move.to);
    case 'treat':
    case 'cross':
      return whyLacking(view, move.from === 'region' ? region : 'center', [move.color]);
    case 'contain':
      return whyLacking(view, 'center', move.colors);
    case 'sample':
      return (
        unless(!view.cured.includes(move.color), 'alreadyCured', { color: move.color }) ??
        whyLacking(view, 'center', [move.color])
      );
  }
}

function whyNoAction(view: View, seat: Seat, move: Action): Why {
  const whyNoMeans =
    move.die === undefined
      ? (unless(view.players[seat].helicopters > 0, 'noHelicopter') ?? whyResolving(view))
      : whyDieUnusable(view, seat, move.die, move.name);
  return whyNoMeans ?? whyNoTarget(view, seat, move);
}

const whyNoHandOver = (view: View, from: Seat, to: Seat, colors: Color[]): Why =>
  whyNoSeat(view, from) ??
  whyNoSeat(view, to) ??
  unless(from !== to, 'samePlayer') ??
  whyNoSamples(view, from, colors);

const whyPastCure = (view: View, seat: Seat): Why =>
  whyNotUp(view, seat, 'actions') ?? unless(view.progress !== 'tried', 'after.tried');

function whyNoGift(view: View, seat: Seat, { color, to }: MoveNamed<'giveSamples'>): Why {
  const { role, region } = view.players[seat];
  if (role === 'researcher') return whyResolving(view) ?? whyNoHandOver(view, seat, to, [color]);
  return (
    whyPastCure(view, seat) ??
    whyNoHandOver(view, seat, to, [color]) ??
    unless(view.players[to].region === region, 'notTogether', { other: to, region })
  );
}

/** Why nobody can buy `event` now, whatever its targets. */
export function whyEventUnavailable(view: View, event: EventId): Why {
  const { cost, move } = EVENT[event];
  const answers = ANSWER_STEP[event];
  const lasts = move === 'quietNight' || move === 'earlyWarning' || move === 'fieldHospital';
  return (
    unless(view.events.includes(event), 'notFaceUp', { event }) ??
    unless(total(view.cdc) >= cost, 'tooDear', { event, count: cost }) ??
    (answers ? unless(view.step === answers, `answers.${answers}`) : whyResolving(view)) ??
    unless(!(lasts && view[move]), 'inEffect', { event })
  );
}

function whyNoEffect(view: View, move: EventMove): Why {
  switch (move.name) {
    case 'steadyHands': {
      const { role } = view.players[view.current];
      const numbers = move.dice.map(({ die }) => die);
      return (
        whyNotActing(view, view.current) ??
        whyNotReady(view, numbers) ??
        firstWhy(move.dice, ({ face }) =>
          face === 'biohazard'
            ? refuse('notBiohazard')
            : unless(facesOf(role).includes(face), 'noSuchFace', { role, face }),
        )
      );
    }
    case 'secondOpinion':
      return unless(move.index < view.cureRoll!.rolls.length, 'noSuchDie');
    case 'hazmatSuit':
      return unless(view.dice[move.die]?.status === 'threat', 'noThreat');
    case 'remoteTreatment':
      return firstWhy(REGIONS, (from) => {
        const colors = move.dice.flatMap(({ region, color }) => (region === from ? [color] : []));
        return whyLacking(view, from, colors);
      });
    case 'courier':
      return whyNoHandOver(view, move.from, move.to, move.colors);
    case 'sterilization':
      return whyLacking(view, 'center', move.colors);
    case 'airlift':
      return whyNoMove(view, move.pawn, move.to);
    default:
      return null;
  }
}

function whyNoPurchase(view: View, move: EventMove): Why {
  const event = eventBoughtBy(move);
  const { cost } = EVENT[event];
  return (
    whyEventUnavailable(view, event) ??
    unless(move.pay.length === cost, 'wrongPayment', { event, count: cost }) ??
    whyLacking(view, 'cdc', move.pay) ??
    whyNoEffect(view, move)
  );
}

export function whyIllegal(view: View, seat: Seat, move: Move): Why {
  if (view.result) return refuse('gameOver');
  if (isAction(move)) return whyNoAction(view, seat, move);
  if (isEventMove(move)) return whyNoPurchase(view, move);

  switch (move.name) {
    case 'roll':
      return whyNotUp(view, seat, 'roll');
    case 'reroll':
      return whyNotActing(view, seat) ?? whyNotReady(view, move.dice);
    case 'giveSamples':
      return whyNoGift(view, seat, move);
    case 'findCure':
      return whyPastCure(view, seat) ?? whyNoSamples(view, seat, [move.color]);
    case 'endTurn':
      return whyNotUp(view, seat, 'actions');
    case 'pass':
      return whyNotUp(view, seat, 'biohazard', 'failedCure');
    case 'admit':
      return (
        whyNotUp(view, seat, 'admit') ?? whyLacking(view, view.players[seat].region, [move.color])
      );
    case 'putBack':
      return (
        whyNotUp(view, seat, 'putBack') ??
        unless(view.draw!.colors.includes(move.color), 'notDrawn', { color: move.color })
      );
  }
}
