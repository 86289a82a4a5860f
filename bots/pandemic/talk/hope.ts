import { CITIES, COLORS } from '../../../src/games/pandemic/rules';
import type { PandemicTopics } from '../../../src/games/pandemic/talk';
import { ONGOING, Shortlist } from '../../search';
import { startNextTurn } from '../model/advance';
import {
  cityOf,
  detailOf,
  Job,
  jobOf,
  partnerOf,
  pawnOf,
  stepsOf,
  type Errand,
} from '../model/errand';
import { At, type Position } from '../model/layout';
import { refreshOdds } from '../model/odds';
import type { Ranker } from '../policy/ranker';

type Hope = PandemicTopics['hope'];

function hopeIn(errand: Errand, seat: number): Hope | null {
  const job = jobOf(errand);
  const city = CITIES[cityOf(errand)];
  const own = pawnOf(errand) === seat;
  if ((job === Job.Give || job === Job.Take) && (own || partnerOf(errand) === seat)) {
    const other = own ? partnerOf(errand) : pawnOf(errand);
    return { type: 'meet', other, city, card: CITIES[detailOf(errand)] };
  }
  if (own && job === Job.Cure) return { type: 'cure', color: COLORS[detailOf(errand)], city };
  return own && job === Job.Treat ? { type: 'treat', city } : null;
}

/** Plans the next round as if no card were drawn, and picks out the mover's part in it. */
export function hopeAfter({ model, evaluate }: Ranker, plan: Position): Hope | null {
  const seat = plan[At.Current];
  const position = plan.slice();
  const best = new Shortlist(model, 1);
  const hopes: Hope[] = [];
  for (let turn = 0; turn < plan[At.Seats] && position[At.Status] === ONGOING; turn++) {
    startNextTurn(position);
    refreshOdds(position);
    best.clear();
    model.plan(position, evaluate, best);
    position.set(best.states[0]);
    hopes.push(...stepsOf(position).flatMap((errand) => hopeIn(errand, seat) ?? []));
  }
  return hopes.find(({ type }) => type !== 'treat') ?? hopes[0] ?? null;
}
