import { CROSS, FATAL_OUTBREAK, REGION_LIMIT } from '../../../src/games/the-cure/rules';
import { LOST, type Random } from '../../search';
import { onDraw } from './cards';
import { rollPips } from './dice';
import { endEvents } from './events';
import { At, cellOf, Count, nextCell, shift, sumOfColors, type Position } from './position';
import { RATE, SPARED_DICE } from './tables';

export function drawFromBag(position: Position, random: Random): number {
  let color = 0;
  for (
    let rest = random.below(sumOfColors(position, At.Bag));
    rest >= position[At.Bag + color];
    color++
  ) {
    rest -= position[At.Bag + color];
  }
  position[At.Bag + color]--;
  return color;
}

function land(position: Position, color: number, random: Random): void {
  const pips = rollPips(color, random);
  position[pips === CROSS ? At.Cdc + color : cellOf(pips - 1, color)]++;
}

function spreadOutbreaks(position: Position): void {
  for (let before = -1; before < position[At.Outbreaks];) {
    before = position[At.Outbreaks];
    for (let cell = 0; cell < Count.Cells; cell++) {
      if (position[cell] <= REGION_LIMIT) continue;
      shift(position, cell, nextCell(cell), position[cell] - REGION_LIMIT);
      if (++position[At.Outbreaks] < FATAL_OUTBREAK) continue;
      position[At.Status] = LOST;
      return;
    }
  }
}

/** Draws dice from the bag and rolls them. An epidemic rolls those of the Center first. */
export function infect(position: Position, isEpidemic: boolean, random: Random): void {
  const rate = RATE[position[At.Track]];
  if (sumOfColors(position, At.Bag) < rate) {
    position[At.Status] = LOST;
    return;
  }
  const drawn: number[] = [];
  while (drawn.length < rate) drawn.push(drawFromBag(position, random));
  onDraw(position, drawn);
  if (position[At.SparedDice]) endEvents(position, SPARED_DICE);
  for (let color = 0; isEpidemic && color < Count.Colors; color++) {
    for (; position[At.Center + color] > 0; position[At.Center + color]--)
      land(position, color, random);
  }
  for (const color of drawn) land(position, color, random);
  spreadOutbreaks(position);
}
