import type { PlayView, Seat } from '../../src/games/core';
import { tasksOf } from '../../src/games/core/talk';
import type { TheCure } from '../../src/games/the-cure/rules';
import { dueFrom } from '../team/due';
import { speak } from '../team/speak';
import { sayIfAny } from '../team/talk';
import { whatIf } from '../team/what-if';
import type { GameAi, Thinking } from '../types';
import { candidatesFor } from './analysis';
import { decisionAlone, decisionOf } from './model';
import { movesOf } from './policy/moves';
import { expertRanker, quickRanker, type CureRanker } from './policy/rankers';
import { unplannedMove } from './policy/unplanned';
import { createReviewer } from './reviewer';
import { CureAdviser } from './talk/adviser';
import { offerLift } from './talk/favors';
import { hintsFor, planHints } from './talk/hints';
import { planWithTeamMoves } from './talk/team-moves';
import { playAsTeammate } from './talk/teammate';

type View = PlayView<TheCure>;

let sharedAdviser: CureAdviser | undefined;
const getAdviser = () => (sharedAdviser ??= new CureAdviser());

function advising(view: View, thinking: Thinking) {
  const adviser = getAdviser();
  return { adviser, ranker: adviser, view, thinking };
}

/** Whoever asks for advice is a person, whose own intentions bind the advice. */
const askedBy = (seat: Seat, thinking: Thinking): Thinking => ({
  ...thinking,
  people: [...new Set([...(thinking.people ?? []), seat])],
});

// Only the current player is ever waited for, so the seat that is asked to move is always that one.
export const ai: GameAi<TheCure> = {
  policy(level) {
    const ranker = level === 'quick' ? quickRanker() : expertRanker();
    const inTeam: CureRanker = {
      ...ranker,
      planTurn: (...request) => planWithTeamMoves(ranker, ...request),
    };
    const decide = level === 'quick' ? decisionOf : decisionAlone;
    const playAlone = (view: View, thinking: Thinking) =>
      view.step === 'actions'
        ? movesOf(view, ranker.planTurn(decide(view), thinking)[0].after)
        : [unplannedMove(view, ranker.evaluate)];
    return (view, _seat, thinking) =>
      thinking.people?.length || tasksOf(view.talk).length > 0
        ? playAsTeammate({
            ...advising(view, thinking),
            ...(level === 'quick' && { ranker: inTeam }),
          })
        : playAlone(view, thinking);
  },
  hints: (view, seat, thinking) => hintsFor(advising(view, askedBy(seat, thinking))),
  plans: (view, _seat, thinking) => candidatesFor(advising(view, thinking)),
  talk(view, seat, thinking) {
    const isReview = dueFrom(view, seat, thinking.people ?? [])?.kind === 'review';
    return [
      ...speak(getAdviser(), view, seat, thinking),
      ...sayIfAny<TheCure>(isReview && offerLift(advising(view, thinking))),
    ];
  },
  whatIf(view, sketched, thinking) {
    const asked = askedBy(view.current, thinking);
    const [best] = planHints(advising(view, asked));
    return whatIf(getAdviser(), view, sketched, asked, best);
  },
  reviewer: createReviewer,
};
