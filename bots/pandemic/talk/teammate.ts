import type { MatchMove, PlayView, Seat } from '../../../src/games/core';
import type { Remark } from '../../../src/games/core/talk';
import {
  CITY,
  isCity,
  isSecretlyAwaited,
  isWindow,
  numbersOf,
  type Move,
  type Pandemic,
  type View,
} from '../../../src/games/pandemic/rules';
import { isHeard, say } from '../../team/talk';
import { SMALL_COST, type OpenWish } from '../../team/wishes';
import { decisionOf } from '../model/from-view';
import { weighChoices, type Choice, type Question } from '../policy/decide';
import type { Ranker } from '../policy/ranker';
import { deedsOf } from './deeds';
import { hopeAfter } from './hope';
import { reasonFor } from './reason';
import { suggestEvent } from './suggest';
import { weighWish } from './wishes';

interface TableQuestion extends Question {
  view: PlayView<Pandemic>;
}

const endsTurn = (moves: Move[]) => moves.at(-1)?.name === 'endActions';

function explain(
  ranker: Ranker,
  { view, seat }: Question,
  [chosen, runnerUp]: Choice[],
  askedBy: number | null,
): Remark<Pandemic> | null {
  const { moves, after } = chosen;
  // The earlier part of a turn that was cut short has had its explanation.
  const hasActed = view.actionsLeft < numbersOf(view.players[seat]).actions;
  if (moves.length === 1 && endsTurn(moves) && hasActed) return null;
  return {
    kind: 'explain',
    deeds: deedsOf(view, seat, moves),
    reason:
      askedBy === null
        ? reasonFor(decisionOf(view, seat), after)
        : { type: 'asked', other: askedBy },
    hope: hopeAfter(ranker, after),
    chance: chosen.chance,
    runnerUp: runnerUp?.chance ?? null,
  };
}

function takeTurn(
  ranker: Ranker,
  question: Question,
  open?: OpenWish<Pandemic>,
): MatchMove<Pandemic>[] {
  const weighed = open && weighWish(ranker, question, open);
  const choices = weighed?.choices ?? weighChoices(ranker, question);
  const { moves, after } = choices[0];
  const heard = isHeard(question.thinking);
  const askedBy = weighed?.swayed ? weighed.answer.to : null;
  return [
    ...say<Pandemic>(weighed?.answer),
    ...moves.slice(0, -1),
    ...say<Pandemic>(heard && explain(ranker, question, choices, askedBy)),
    ...say<Pandemic>(heard && endsTurn(moves) && suggestEvent(ranker, question, after)),
    ...moves.slice(-1),
  ];
}

/** The best discard, or one nearly as good that spares the color that the bot was asked to keep. */
function sparing(choices: Choice[], open?: OpenWish<Pandemic>): Choice {
  const kept = open?.wish.type === 'keep' && open.wish.color;
  const spends = ({ moves: [move] }: Choice) =>
    move.name === 'discard' && isCity(move.card) && CITY[move.card].color === kept;
  const affordable = choices.filter(({ value }) => choices[0].value - value <= SMALL_COST);
  return affordable.find((choice) => !spends(choice)) ?? choices[0];
}

/** Accepts every request except a guess at an untold card, since accepting would reveal that card. */
function answerTo({ request, rules, players }: View, seat: Seat): Move {
  const { move } = request!;
  const known = players[seat][rules.openHands ? 'hand' : 'told'];
  return { name: move.name === 'take' && !known.includes(move.card) ? 'decline' : 'accept' };
}

/** A bot's next moves, with whatever it has to say to the people at the table. */
export function playAsTeammate(ranker: Ranker, question: TableQuestion): MatchMove<Pandemic>[] {
  const { view, seat } = question;
  if (view.step === 'consent') return [answerTo(view, seat)];
  const open = view.talk.wishes.find(({ to }) => to === seat);
  if (view.step === 'actions') return takeTurn(ranker, question, open);

  const { moves } = sparing(weighChoices(ranker, question), open);
  const passing = isWindow(view.step) && moves[0].name === 'pass';
  // A remark now would show that the window waits for this seat.
  const maySuggest = passing && !isSecretlyAwaited(view, seat);
  return [
    ...say<Pandemic>(maySuggest && suggestEvent(ranker, question, decisionOf(view, seat))),
    ...moves,
  ];
}
