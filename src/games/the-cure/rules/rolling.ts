import type { DieFace, Fact } from './facts';
import { drawAndInfect, end } from './infection';
import { facesOf, freeDice, isOnOffer, isShielded, rateAt, shownDie } from './queries';
import type { CureEffects, State } from './state';
import { TRACK } from './tables';

type Thrower = Extract<Fact, { type: 'rolled' }>['by'];

/** Lets the biohazards count one at a time, until one of them needs a decision. */
export function countBiohazards(G: State, effects: CureEffects): void {
  for (const [die, thrown] of G.dice.entries()) {
    if (G.step !== 'actions') return;
    if (thrown.status !== 'threat') continue;
    const harmless = isShielded(G);
    thrown.status = 'lost';
    if (!harmless) G.track += 1;
    effects.note({ type: 'biohazard', seat: G.current, die, track: G.track, harmless });
    if (G.track === TRACK.end) return end(G, 'track', effects);
    if (!harmless && TRACK.epidemics.includes(G.track)) {
      effects.note({ type: 'epidemic', track: G.track, rate: rateAt(G.track) });
      drawAndInfect(G, 'epidemic', effects);
    }
  }
}

export function showFaces(G: State, dice: DieFace[], by: Thrower, effects: CureEffects): void {
  for (const { die, face } of dice) G.dice[die] = shownDie(face);
  effects.note({ type: 'rolled', seat: G.current, dice, by });
}

export function throwDice(G: State, numbers: number[], by: Thrower, effects: CureEffects): void {
  const faces = facesOf(G.players[G.current].role);
  const dice = numbers
    .toSorted((a, b) => a - b)
    .map((die) => ({ die, face: effects.chance.pick('faces', faces) }));
  G.treating = null;
  showFaces(G, dice, by, effects);
  const threatened = G.dice.some(({ status }) => status === 'threat');
  G.step = threatened && isOnOffer(G, 'hazmat-suit') ? 'biohazard' : 'actions';
  countBiohazards(G, effects);
}

export function roll(G: State, effects: CureEffects): void {
  G.progress = 'acting';
  G.players[G.current].helicopters = 0;
  throwDice(G, [...Array(freeDice(G, G.current)).keys()], 'roll', effects);
}
