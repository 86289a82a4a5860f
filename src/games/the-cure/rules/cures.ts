import type { Color } from './colors';
import type { Context } from './definitions';
import { answersTo } from './events';
import type { Facts } from './facts';
import { shift } from './pieces';
import { countOf, samplesOf } from './queries';
import { CURE_TARGET, setOf } from './vocabulary';

function cure(context: Context, color: Color): void {
  const { G, enact } = context;
  const seat = G.current;
  const owners = G.players
    .flatMap((player) => player.samples)
    .flatMap((sample) => (sample.color === color ? [sample.lockedBy] : []));
  const samples = G.players.map((player) => samplesOf(player, color));
  const freed = G.players.map((_, owner) => countOf(owners, owner));
  enact({ type: 'cured', seat, color, samples, freed });
  shift(
    context,
    { seat, by: 'cure' },
    { color, count: G.center[color], from: 'center', to: 'bag' },
  );
  if (G.cured.length === setOf().colors.length)
    enact({ type: 'ended', won: true, reason: 'cures' });
}

export function giveUpCure({ G, enact }: Context): void {
  enact({ type: 'cureFailed', seat: G.current, color: G.cureRoll!.color });
}

export function settleCureRoll(context: Context, { color, total }: Facts['cureRoll']): void {
  const { G } = context;
  G.step = 'actions';
  if (total >= CURE_TARGET) cure(context, color);
  else if (answersTo(G, 'failedCure').length > 0) G.step = 'failedCure';
  else giveUpCure(context);
}
