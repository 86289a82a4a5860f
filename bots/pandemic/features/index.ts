import { At, Count, Layer, type Position } from '../model/layout';
import { describeCity } from './cities';
import { describeCures } from './cures';
import { describeExpansion } from './expansion';
import { describeGame } from './game';
import { Feature } from './layout';
import { describeSeats } from './seats';

export function features(position: Position, out: Float32Array): void {
  describeGame(position, out);
  describeSeats(position, out);
  for (let city = 0; city < Count.Cities; city++) {
    if (position[At.Cubes + city]) describeCity(position, city, out);
    if (position[At.Layer + city] === Layer.Discarded) out[Feature.infectionDiscards] += 0.1;
  }
  describeCures(position, out);
  describeExpansion(position, out);
}
