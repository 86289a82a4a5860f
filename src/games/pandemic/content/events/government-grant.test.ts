import { scenario, withPlayer } from '../../testing/scenario';

const SIX = ['atlanta', 'paris', 'lima', 'cairo', 'tokyo', 'delhi'];

function grant(stations, args) {
  const match = scenario({ ...withPlayer('medic', ['government-grant']), stations });
  return match.play(0, { name: 'governmentGrant', ...args })?.code ?? match.G.stations;
}

test.each([
  [['atlanta'], { to: 'essen' }, ['atlanta', 'essen']],
  [SIX, { to: 'essen', from: 'atlanta' }, [...SIX.slice(1), 'essen']],
  [['atlanta'], { to: 'atlanta' }, 'stationExists'],
  [['atlanta'], { to: 'essen', from: 'atlanta' }, 'stationsLeft'],
  [SIX, { to: 'essen' }, 'nameStationToMove'],
])('with stations in %j, %j gives %j', (stations, args, result) => {
  expect(grant(stations, args)).toEqual(result);
});
