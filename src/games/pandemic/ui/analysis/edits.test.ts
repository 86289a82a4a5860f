import { blank, setupSchema } from '../../analysis/setup';
import { expansionFaults } from '../../expansion-faults';
import { addCube, toggleDrawn, toggleInfectionCard, togglePlayerCard, withTable } from './edits';

const BASE = { players: 2, edition: 2, epidemics: 5 };
const EVERYTHING = { ...BASE, players: 5, brink: true, strain: true, mutation: true };

test('the fourth cube clears a city, and a cube ends an eradication', () => {
  const { position } = blank();
  position.cures.blue = 'eradicated';
  const counts = [1, 2, 3, 4].map(() => {
    addCube(position, 'paris', 'blue');
    return position.cubes.paris?.blue;
  });
  expect(counts).toEqual([1, 2, 3, undefined]);
  expect(position.cures.blue).toBe('cured');
});

test('a player card moves from place to place, and a second tap returns it to the deck', () => {
  const { position } = blank();
  const piles = () => [...position.players.map(({ hand }) => hand), position.playerDiscard];
  togglePlayerCard(position, 'lima', { pile: 'hand', seat: 0 });
  togglePlayerCard(position, 'lima', { pile: 'hand', seat: 1 });
  expect(piles()).toEqual([[], ['lima'], []]);
  togglePlayerCard(position, 'lima', { pile: 'playerDiscard' });
  expect(piles()).toEqual([[], [], ['lima']]);
  togglePlayerCard(position, 'lima', { pile: 'playerDiscard' });
  expect(piles()).toEqual([[], [], []]);
});

test('layers of the infection deck come and go with their cards', () => {
  const { position } = blank();
  toggleInfectionCard(position, 'lima', 0);
  toggleInfectionCard(position, 'cairo', 1);
  expect(position.infectionLayers).toEqual([['lima'], ['cairo']]);
  toggleInfectionCard(position, 'lima', 'infectionDiscard');
  expect(position).toMatchObject({ infectionLayers: [['cairo']], infectionDiscard: ['lima'] });
});

test('switching the expansion off leaves nothing of it, where no tap could reach it', () => {
  const setup = withTable(blank(), EVERYTHING);
  const { position } = setup;
  Object.assign(position.players[0], { role: 'field-operative', specimens: { purple: 1 } });
  Object.assign(position, {
    current: 4,
    travelBan: 4,
    strain: 'red',
    lostCubes: 4,
    actionsLeft: 7,
  });
  togglePlayerCard(position, 'borrowed-time', { pile: 'hand', seat: 1 });
  togglePlayerCard(position, 'lima', { pile: 'hand', seat: 1 });
  for (const card of ['rate-effect', 'hidden-pocket', 'mutation-spreads'])
    toggleDrawn(position, card);
  addCube(position, 'paris', 'purple');
  expect(position).toMatchObject({
    strainEffects: ['rate-effect'],
    removed: ['hidden-pocket', 'mutation-spreads'],
    infectionDiscard: ['mutation-1', 'mutation-2'],
  });

  const plain = setupSchema.parse(withTable(setup, BASE));
  const start = { ...plain, position: { ...plain.position, playerDeck: [], infectionDeck: [] } };
  expect([...expansionFaults(start)]).toEqual([]);
  expect(plain.position).toMatchObject({ current: 0, players: [{ hand: [] }, { hand: ['lima'] }] });
});
