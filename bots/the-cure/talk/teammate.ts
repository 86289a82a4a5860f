import type { MatchMove, PlayView } from '../../../src/games/core';
import type { Remark } from '../../../src/games/core/talk';
import {
  alarmChance,
  COLORS,
  nextAlarm,
  TRACK,
  type TheCure,
} from '../../../src/games/the-cure/rules';
import { winChanceOf, type RatedPlan } from '../../team/ranker';
import { isHeard, say, WORTH_SUGGESTING } from '../../team/talk';
import type { Thinking } from '../../types';
import { decisionOf } from '../model';
import { giftOutOfTurn } from '../model/cards';
import { At, Pending, type Position } from '../model/position';
import { handOver } from '../model/pieces';
import type { CureRanker } from '../policy/rankers';
import { unplannedMove } from '../policy/unplanned';
import { movesOf } from '../policy/moves';
import { addDeeds, stopsEarly } from './deeds';
import { hopeAfter } from './hope';
import { mainGain } from './reason';
import { weighWish } from './wishes';

type View = PlayView<TheCure>;
type Explanation = Extract<Remark<TheCure>, { kind: 'explain' }>;

interface Decided {
  view: View;
  thinking: Thinking;
  now: Position;
  /** The plan to play comes first. */
  choices: RatedPlan<Position>[];
  /** The seat whose request changed the bot's plan. */
  swayedBy: number | null;
}

/** A bot remembers nothing, so it reads back what it has said of this turn's earlier rolls. */
function earlierThisTurn(view: View): Explanation | undefined {
  const said = view.talk.remarks.flatMap(({ seat, remark }) =>
    seat === view.current && remark.kind === 'explain' ? [remark] : [],
  );
  const isUnfinished = ({ deeds }: Explanation) => deeds.at(-1)!.type === 'rerolling';
  return said.find((remark) => view.progress !== 'acting' || isUnfinished(remark));
}

function reasonFor(decided: Decided, earlier?: Explanation): Explanation['reason'] {
  const { view, now, choices, swayedBy } = decided;
  const [{ after }] = choices;
  if (swayedBy !== null) return { type: 'asked', other: swayedBy };
  if (earlier?.reason.type === 'asked') return earlier.reason;
  const gain = mainGain(now, after);
  if (gain) return gain;
  const risk = nextAlarm(view.track) < TRACK.end ? alarmChance(view, 1) : 0;
  if (risk > 0 && stopsEarly(now, after)) {
    return { type: 'epidemicRisk', percent: Math.round(100 * risk) };
  }
  return earlier?.reason ?? { type: 'best' };
}

function explain(ranker: CureRanker, decided: Decided): Explanation {
  const { view, thinking, now, choices } = decided;
  const [{ after, chance }, runnerUp] = choices;
  const earlier = earlierThisTurn(view);
  const deeds = addDeeds(earlier?.deeds ?? [], now, after);
  const endsTurn = after[At.Pending] === Pending.Infection;
  return {
    kind: 'explain',
    deeds: deeds.length > 0 ? deeds : [{ type: 'stopped' }],
    reason: reasonFor(decided, earlier),
    hope: endsTurn ? hopeAfter(ranker, after, thinking.seed) : null,
    chance,
    runnerUp: runnerUp?.chance ?? null,
  };
}

/** Asks a person who may give samples out of turn to hand them over now. */
function suggestGift(ranker: CureRanker, { view, thinking, now, choices }: Decided) {
  const gift = view.progress === 'acting' && giftOutOfTurn(now);
  if (!gift || !thinking.people?.includes(gift.from)) return null;
  const given = now.slice();
  handOver(given, gift.color, gift.from, view.current);
  const gain = winChanceOf(ranker.planTurn(given, thinking)[0]) - winChanceOf(choices[0]);
  const suggestion = { type: 'give', color: COLORS[gift.color] } as const;
  return (
    gain >= WORTH_SUGGESTING && ({ kind: 'suggest', to: gift.from, suggestion, gain } as const)
  );
}

/** The current player's next moves, with whatever a bot has to say to the people at the table. */
export function playAsTeammate(
  ranker: CureRanker,
  view: View,
  thinking: Thinking,
): MatchMove<TheCure>[] {
  if (view.step !== 'actions') return [unplannedMove(view, ranker.evaluate)];

  const now = decisionOf(view);
  const open = view.talk.wishes.find(({ to }) => to === view.current);
  const weighed = open && weighWish(ranker, now, thinking, open);
  const choices = weighed?.choices ?? ranker.planTurn(now, thinking);
  const swayedBy = weighed?.swayed ? weighed.answer.to : null;
  const decided = { view, thinking, now, choices, swayedBy };
  const moves = movesOf(view, choices[0].after);
  return [
    ...say<TheCure>(weighed?.answer),
    ...say<TheCure>(suggestGift(ranker, decided)),
    ...moves.slice(0, -1),
    ...say<TheCure>(isHeard(thinking) && explain(ranker, decided)),
    ...moves.slice(-1),
  ];
}
