import { BASE_NUMBERS, handSize, isWindow } from '../rules';
import type { BoardState } from './context';

export interface Question {
  kind: 'consent' | 'tool' | 'discard' | 'window' | 'forecast' | 'actions';
  text: string;
}

function requestText({ t, view, viewer, words, nameOf }: BoardState): string {
  const { seat, move } = view.request!;
  const passesCard = move.name === 'give' || move.name === 'take';
  const subject = passesCard ? move.card : 'to' in move ? move.to : view.players[viewer!].city;
  return t(`board.prompt.consent.${passesCard ? move.name : 'pawn'}`, {
    name: nameOf(seat),
    subject: words.card(subject),
  });
}

/** The one thing that the player is asked to decide. `passing` says that the client answers. */
export function questionFor(board: BoardState, passing: boolean): Question | null {
  const { t, view, viewer, words, selection, catchingUp } = board;
  if (viewer === null) return null;
  const { tool } = selection;
  const { step } = view;
  const awaited = !catchingUp && view.waitingFor.includes(viewer);

  if (awaited && step === 'consent') return { kind: step, text: requestText(board) };
  if (tool.kind !== 'travel') {
    const card = tool.kind === 'fare' ? words.card(tool.card) : undefined;
    return { kind: 'tool', text: t(`board.prompt.${tool.kind}`, { card }) };
  }
  if (!awaited || passing) return null;
  if (step === 'forecast') return { kind: step, text: t('board.forecast.arrange') };
  if (step === 'discard') {
    const count = handSize(view.players[viewer]) - BASE_NUMBERS.handLimit;
    return {
      kind: step,
      text: t('board.prompt.discard', { count, limit: BASE_NUMBERS.handLimit }),
    };
  }
  if (isWindow(step)) {
    const context = view.infectionsDone > 0 ? 'later' : undefined;
    return { kind: 'window', text: t(`board.prompt.${step}`, { context }) };
  }
  const city = words.card(view.players[viewer].city);
  return { kind: 'actions', text: t('board.prompt.actions', { count: view.actionsLeft, city }) };
}
