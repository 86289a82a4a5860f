import { buy, offering, testOutcomes } from '../../testing/scenario';

const lifting = (flight) => offering('airlift', { moves: [buy('airlift', flight)] });

testOutcomes([
  [
    'Airlift takes any pawn to any region',
    lifting({ pawn: 0, to: 4 }),
    { players: [{ region: 4 }, { region: 1 }] },
  ],
  ['but not to its own', lifting({ pawn: 0, to: 1 }), { refused: 'alreadyThere' }],
  ['and only a pawn that is in the game', lifting({ pawn: 2, to: 4 }), { refused: 'noSuchSeat' }],
]);
