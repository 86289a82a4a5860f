import type { Seat } from '../../core/types';
import { COLORS, type Color } from './colors';
import type { Fact, Mover } from './facts';
import { shift } from './infection';
import type { Action } from './moves';
import { colorsIn, countOf, diceAt } from './queries';
import type { CureEffects, State } from './state';
import { TREATS_IN_A_ROW } from './tables';

/** How many dice of a color it takes for the Containment Specialist to remove one on arrival. */
const CLUSTER = 2;

/** The Field Hospital takes in one die from the current player's region. */
export function admit(G: State, color: Color, effects: CureEffects): void {
  const [seat, from] = [G.current, G.players[G.current].region];
  shift(G, { seat, color, count: 1, from, to: 'center', by: 'field-hospital' }, effects);
  G.step = G.progress === 'starting' ? 'roll' : 'actions';
}

export function movePawn(
  G: State,
  moved: Omit<Extract<Fact, { type: 'moved' }>, 'type' | 'from'>,
  effects: CureEffects,
): void {
  const { pawn, to } = moved;
  const player = G.players[pawn];
  effects.note({ type: 'moved', from: player.region, ...moved });
  player.region = to;
  // The Medic's treats come in a row, so being moved forfeits the rest.
  if (pawn === G.current) G.treating = null;

  if (player.role === 'containment-specialist') {
    for (const color of COLORS.filter((present) => G.regions[to][present] >= CLUSTER)) {
      shift(G, { seat: pawn, color, count: 1, from: to, to: 'center', by: player.role }, effects);
    }
  }
  if (G.fieldHospital && pawn === G.current) {
    const choices = colorsIn(G.regions[to]);
    if (choices.length > 1) G.step = 'admit';
    else if (choices.length === 1) admit(G, choices[0], effects);
  }
}

/** Returns dice from the Center to the bag, one for each entry of `colors`. */
export function clearCenter(
  G: State,
  colors: Color[],
  cause: { seat: Seat; by: Mover; die?: number },
  effects: CureEffects,
): void {
  for (const color of new Set(colors)) {
    const count = countOf(colors, color);
    shift(G, { ...cause, color, count, from: 'center', to: 'bag' }, effects);
  }
}

function spend(G: State, die: number, status: 'spent' | 'locked'): void {
  const treats = G.treating?.die === die ? G.treating.left : TREATS_IN_A_ROW[G.dice[die].face];
  G.treating = treats && treats > 1 ? { die, left: treats - 1 } : null;
  G.dice[die].status = status;
}

export function takeAction(G: State, seat: Seat, move: Action, effects: CureEffects): void {
  const player = G.players[seat];
  if (move.die === undefined) player.helicopters -= 1;
  else spend(G, move.die, move.name === 'sample' ? 'locked' : 'spent');

  switch (move.name) {
    case 'fly':
    case 'sail':
    case 'helicopter': {
      const { name, ...where } = move;
      return movePawn(G, { seat, pawn: seat, by: name, ...where }, effects);
    }
    case 'treat': {
      const { color, die } = move;
      const from = move.from === 'region' ? player.region : 'center';
      const to = move.from === 'region' ? 'center' : 'bag';
      const count = G.cured.includes(color) ? diceAt(G, from)[color] : 1;
      return shift(G, { seat, color, count, from, to, by: 'treat', die }, effects);
    }
    case 'cross': {
      const { color, die } = move;
      const from = move.from === 'region' ? player.region : 'center';
      return shift(G, { seat, color, count: 1, from, to: 'cdc', by: 'cross', die }, effects);
    }
    case 'contain':
      return clearCenter(G, move.colors, { seat, by: 'contain', die: move.die }, effects);
    case 'sample':
      G.center[move.color] -= 1;
      player.samples.push({ color: move.color, lockedBy: seat });
      return effects.note({ type: 'sampled', seat, color: move.color, die: move.die });
  }
}

/** Ends the spending of dice. Helicopters that were not used are kept. */
export function stopActing(G: State, effects: CureEffects): void {
  const kept = G.dice.filter(({ face, status }) => face === 'helicopter' && status === 'ready');
  for (const die of G.dice) if (die.status === 'ready') die.status = 'spent';
  G.treating = null;
  if (kept.length === 0) return;
  G.players[G.current].helicopters += kept.length;
  effects.note({ type: 'helicoptersKept', seat: G.current, count: kept.length });
}
