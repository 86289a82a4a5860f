// Why a deed was worth doing: a fact in which its plan differs from the best one without it.
import type { Reason } from '../../../src/games/core/talk';
import {
  alarmChance,
  COLORS,
  EVENTS,
  FACES,
  facesOf,
  nextAlarm,
  samplesOf,
  sum,
  TRACK,
  usefulFaces,
  usesOf,
  type TheCure,
  type View,
} from '../../../src/games/the-cure/rules';
import type { Ranker } from '../../team/ranker';
import { EVENT_MOVES } from '../model/cards';
import { At, Pending, type Position } from '../model/position';
import type { CureDeed } from './deeds';
import { Contrast, inPercent, tryPercent } from './figures';
import { bestPlan } from './team-moves';

type CureReason = Reason<TheCure>;

/** A plan that has been chosen. */
export interface Chosen {
  ranker: Ranker<Position>;
  after: Position;
  /** The game just before the plan's last move, which leaves the rest to chance. */
  outcome: View;
}

/** What the faces that would help most can be spent on. */
function hopeOfReroll({ ranker, after, outcome }: Chosen): CureReason {
  const gains = usefulFaces(outcome).map((face) => {
    const rolled = after.slice();
    rolled[At.Pending] = Pending.Nothing;
    rolled[At.Ready + FACES.indexOf(face)]++;
    return { uses: usesOf(face), logit: bestPlan(ranker, rolled).logit };
  });
  const worths = gains
    .flatMap(({ uses }) => uses)
    .map((use) => {
      const logits = gains.flatMap(({ uses, logit }) => (uses.includes(use) ? [logit] : []));
      return { use, worth: sum(logits) / logits.length };
    });
  const [{ use }] = worths.sort((a, b) => b.worth - a.worth);
  const faces = facesOf(outcome.players[outcome.current].role);
  const share = faces.filter((face) => usesOf(face).includes(use)).length / faces.length;
  return { type: 'hopedFor', use, percent: inPercent(share) };
}

/** What a pawn has been put next to. */
function companyOf(view: View, rival: View, pawn: number): CureReason[] {
  const player = view.players[pawn];
  const pools = view.players.flatMap((partner, other) =>
    COLORS.filter(
      (color) =>
        partner.region === player.region &&
        rival.players[other].region !== rival.players[pawn].region &&
        samplesOf(player, color) * samplesOf(partner, color) > 0,
    ).map((color): CureReason => ({ type: 'together', pawn, other, color })),
  );
  const dice = view.regions[player.region];
  const [color] = COLORS.toSorted((a, b) => dice[b] - dice[a]);
  return [
    ...pools,
    ...(dice[color] ? [{ type: 'beside' as const, pawn, color, count: dice[color] }] : []),
  ];
}

function reasonsForEvent(contrast: Contrast, event: number): CureReason[] {
  const cleared = EVENT_MOVES[event].bot.toClear ? contrast.center() : [];
  return [
    ...contrast.shortBag(),
    ...cleared,
    ...contrast.cures(),
    ...contrast.outbreaks(),
    ...contrast.draw(),
    ...contrast.samples(),
    ...contrast.map(),
    ...contrast.center(),
    ...contrast.bag(),
  ];
}

/** The most telling first. `rival` is the outcome of the best plan without the deed. */
export function reasonsFor(deed: CureDeed, chosen: Chosen, rival: View): CureReason[] {
  const { outcome } = chosen;
  const contrast = new Contrast(outcome, rival);
  switch (deed.type) {
    case 'treatedIn':
      return contrast.outbreaks([deed.region]);
    case 'sampled': {
      const isNews = (reason: CureReason) => 'count' in reason && reason.count > deed.count;
      return [...contrast.cures([deed.color]), ...contrast.samples([deed.color]).filter(isNews)];
    }
    case 'fetched':
      return [...contrast.cures([deed.color]), ...contrast.samples([deed.color])];
    case 'gave':
      return contrast.gift(deed.color, deed.other);
    case 'cleared':
      return [...contrast.shortBag(), ...contrast.center()];
    case 'lifted':
      return [
        ...contrast.cures(),
        ...contrast.outbreaks([deed.region]),
        ...companyOf(outcome, rival, deed.pawn),
      ];
    case 'bought':
      return reasonsForEvent(contrast, EVENTS.indexOf(deed.event));
    case 'tried':
      return [{ type: 'tryOdds', percent: tryPercent(outcome, outcome.current, deed.color) }];
    case 'stopped': {
      const percent = inPercent(alarmChance(outcome, 1));
      const type = nextAlarm(outcome.track) === TRACK.end ? 'lossRisk' : 'epidemicRisk';
      return percent > 0 ? [{ type, percent }] : [];
    }
    case 'risked':
      return [hopeOfReroll(chosen)];
    case 'moved':
    case 'rerolling':
      return [];
  }
}
