import { diceAt, type Color, type Place } from '../../rules';
import { InfectionDie } from '../art/Dice';
import { arrivals } from '../logic/pacing';
import { useBoard } from '../context';

/** The dice of one color in a place. One that is in the air appears as it lands. */
export function Pile({ place, color }: { place: Place; color: Color }) {
  const { scene, flights } = useBoard();
  return arrivals(flights, place, color, diceAt(scene, place)[color]).map((arrivesIn, index) => (
    <InfectionDie key={index} color={color} arrivesIn={arrivesIn} />
  ));
}
