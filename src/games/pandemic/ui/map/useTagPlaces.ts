import { CITIES, type City } from '../../rules';
import { useBoard } from '../context';
import { worstCubes } from '../logic/orders';
import { placeTags } from './tags';

export function useTagPlaces(tags: { city: City; text: string }[]) {
  const { scene, words } = useBoard();
  const occupied = CITIES.filter(
    (city) => worstCubes(scene, city) > 0 || scene.players.some((player) => player.city === city),
  );
  return placeTags(tags, { nameOf: words.card, occupied });
}
