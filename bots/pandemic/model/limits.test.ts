import { SEATS } from '../../../src/games/pandemic/rules';
import { checkLimits } from './limits';

test('a list that outgrows the model is an error', () => {
  const seats = jest.replaceProperty(SEATS, 'max', 6);
  expect(checkLimits).toThrow("The rules have 6 seats, but the bots' model has room for 5.");
  seats.restore();
});
