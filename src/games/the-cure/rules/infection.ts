import { byColor, COLORS, type Color } from './colors';
import type { Fact, InfectionRoll } from './facts';
import { diceAt, landingPlace, listDice, nextRegion, rateAt, total } from './queries';
import { freshTurn, type CureEffects, type Draw, type EndReason, type State } from './state';
import { FATAL_OUTBREAK, INFECTION_FACES, REGION_LIMIT, REGIONS } from './tables';

export function end(G: State, reason: EndReason, effects: CureEffects): void {
  G.result = { won: reason === 'cures', reason };
  G.step = 'over';
  effects.note({ type: 'ended', ...G.result });
}

export function shift(
  G: State,
  shifted: Omit<Extract<Fact, { type: 'shifted' }>, 'type'>,
  effects: CureEffects,
): void {
  const { color, count, from, to } = shifted;
  if (count === 0) return;
  diceAt(G, from)[color] -= count;
  diceAt(G, to)[color] += count;
  effects.note({ type: 'shifted', ...shifted });
}

export const rollInfectionDie = (color: Color, { chance }: CureEffects) =>
  chance.pick(color, INFECTION_FACES[color]);

function spreadOutbreaks(G: State, effects: CureEffects): void {
  let before;
  do {
    before = G.outbreaks;
    for (const from of REGIONS) {
      for (const color of COLORS) {
        const [count, to] = [G.regions[from][color] - REGION_LIMIT, nextRegion(from)];
        if (count <= 0) continue;
        G.regions[from][color] -= count;
        G.regions[to][color] += count;
        G.outbreaks += 1;
        effects.note({ type: 'outbreak', color, from, to, count, number: G.outbreaks });
        if (G.outbreaks === FATAL_OUTBREAK) return end(G, 'outbreaks', effects);
      }
    }
  } while (G.outbreaks > before);
}

function nextTurn(G: State, effects: CureEffects): void {
  Object.assign(G, freshTurn((G.current + 1) % G.players.length));
  G.turn += 1;
  effects.note({ type: 'turn', seat: G.current, number: G.turn });
}

/** Rolls the drawn dice onto the board; in an epidemic, the Center's dice too. */
function scatter(G: State, { cause, colors }: Draw, effects: CureEffects): void {
  const dice: InfectionRoll[] = [];
  const land = (color: Color, from: InfectionRoll['from']) => {
    const pips = rollInfectionDie(color, effects);
    diceAt(G, landingPlace(pips))[color] += 1;
    dice.push({ color, from, pips });
  };
  if (cause === 'epidemic') {
    for (const color of listDice(G.center)) land(color, 'center');
    G.center = byColor(() => 0);
  }
  for (const color of colors) land(color, 'bag');
  effects.note({ type: 'infected', cause, dice });
  spreadOutbreaks(G, effects);
  if (cause === 'infection' && !G.result) nextTurn(G, effects);
}

/** Spends an Early Warning on one die of the draw, and rolls the rest. */
export function putBack(G: State, color: Color, effects: CureEffects): void {
  const { cause, colors } = G.draw!;
  G.draw = null;
  G.earlyWarning = false;
  G.step = 'actions';
  G.bag[color] += 1;
  effects.note({ type: 'putBack', color });
  scatter(G, { cause, colors: colors.toSpliced(colors.indexOf(color), 1) }, effects);
}

export function drawAndInfect(G: State, cause: Draw['cause'], effects: CureEffects): void {
  const rate = rateAt(G.track);
  if (total(G.bag) < rate) return end(G, 'bag', effects);
  const colors = Array.from({ length: rate }, () => {
    const color = effects.chance.pick('bag', listDice(G.bag));
    G.bag[color] -= 1;
    return color;
  });
  effects.note({ type: 'drew', cause, colors });
  if (!G.earlyWarning) return scatter(G, { cause, colors }, effects);

  G.draw = { cause, colors };
  G.step = 'putBack';
  if (new Set(colors).size === 1) putBack(G, colors[0], effects);
}

export function endTurn(G: State, effects: CureEffects): void {
  if (!G.quietNight) return drawAndInfect(G, 'infection', effects);
  G.quietNight = false;
  effects.note({ type: 'infectionSkipped' });
  nextTurn(G, effects);
}
