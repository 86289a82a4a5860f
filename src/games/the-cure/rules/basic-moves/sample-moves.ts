// What a player can do with samples. Either move ends the spending of dice.
import { unless } from '../../../core/types';
import { ANY_TIME, defineMove } from '../definitions';
import { anyColor, anyReceiver } from '../inputs';
import { rollInfectionDie } from '../pieces';
import { samplesOf } from '../queries';
import { whyBusy, whyNoHandOver, whyNoSamples, whyPastCure } from '../refusals';
import { givesFreely } from '../roles';
import { showCureRoll } from '../rolling';
import { endActions } from '../turn';

export const giveSamples = defineMove({
  name: 'giveSamples',
  inputs: { color: anyColor, to: anyReceiver },
  stages: ANY_TIME,
  whyIllegal(view, seat, { color, to }) {
    const giver = view.players[seat];
    if (givesFreely(giver)) return whyBusy(view) ?? whyNoHandOver(view, seat, to, [color]);
    const { region } = giver;
    return (
      whyPastCure(view, seat) ??
      whyNoHandOver(view, seat, to, [color]) ??
      unless(view.players[to].region === region, 'notTogether', { other: to, region })
    );
  },
  effect(context, seat, { color, to }) {
    const { G, enact } = context;
    const giver = G.players[seat];
    enact({ type: 'gave', seat, other: to, color, count: samplesOf(giver, color) });
    if (givesFreely(giver)) return;
    G.progress = 'gave';
    endActions(context);
  },
});

export const findCure = defineMove({
  name: 'findCure',
  inputs: { color: anyColor },
  stages: ['act'],
  whyIllegal: (view, seat, { color }) =>
    whyPastCure(view, seat) ?? whyNoSamples(view, seat, [color]),
  effect(context, seat, { color }) {
    endActions(context);
    context.G.progress = 'tried';
    const length = samplesOf(context.G.players[seat], color);
    const rolls = Array.from({ length }, () => rollInfectionDie(context, color));
    showCureRoll(context, { color, rolls });
  },
});
