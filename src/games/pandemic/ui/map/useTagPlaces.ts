import { CITIES } from '../../rules';
import { useBoard } from '../context';
import { worstCubes } from '../logic/orders';
import { placeTags, type Note } from './tags';

export function useTagPlaces(tags: Note[]) {
  const { scene, words } = useBoard();
  const occupied = CITIES.filter(
    (city) => worstCubes(scene, city) > 0 || scene.players.some((player) => player.city === city),
  );
  return placeTags(tags, { nameOf: words.card, occupied });
}
