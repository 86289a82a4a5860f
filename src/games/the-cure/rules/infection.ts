import type { Color } from './colors';
import type { Context } from './definitions';
import type { InfectionRoll } from './facts';
import { rollInfectionDie } from './pieces';
import { canDraw, listDice, outbreaksIn, rateAt } from './queries';
import type { Draw } from './state';
import { FATAL_OUTBREAK, setOf } from './vocabulary';

/** Takes dice out of the bag, into `G.draw`. */
export function drawDice({ G, chance, enact }: Context, cause: Draw['cause']): void {
  if (!canDraw(G)) return enact({ type: 'ended', won: false, reason: 'bag' });
  const bag = { ...G.bag };
  const colors = Array.from({ length: rateAt(G.track) }, () => {
    const color = chance.pick('bag', listDice(bag));
    bag[color] -= 1;
    return color;
  });
  enact({ type: 'drew', cause, colors });
}

function spreadOutbreaks({ G, enact }: Context): void {
  for (const outbreak of outbreaksIn(setOf().colors, (region, color) => G.regions[region][color])) {
    enact({ type: 'outbreak', ...outbreak, number: G.outbreaks + 1 });
    if (G.outbreaks === FATAL_OUTBREAK)
      return enact({ type: 'ended', won: false, reason: 'outbreaks' });
  }
}

/** Rolls the drawn dice onto the board; in an epidemic, the Center's dice too. */
export function infect(context: Context, { cause, colors }: Draw): void {
  const roll = (dice: Color[], from: InfectionRoll['from']) =>
    dice.map((color) => ({ color, from, pips: rollInfectionDie(context, color) }));
  const center = cause === 'epidemic' ? listDice(context.G.center) : [];
  context.enact({
    type: 'infected',
    cause,
    dice: [...roll(center, 'center'), ...roll(colors, 'bag')],
  });
  spreadOutbreaks(context);
}
