import { HAND_LIMIT, handSize, isWindow } from '../rules';
import type { Table } from './table';

export interface Question {
  kind: 'consent' | 'tool' | 'discard' | 'window' | 'forecast' | 'actions';
  text: string;
}

function requestText({ t, latest, viewer, words, nameOf }: Table): string {
  const { seat, move } = latest.request!;
  const passesCard = move.name === 'give' || move.name === 'take';
  const subject = passesCard ? move.card : 'to' in move ? move.to : latest.players[viewer!].city;
  return t(`board.prompt.consent.${passesCard ? move.name : 'pawn'}`, {
    name: nameOf(seat),
    subject: words.card(subject),
  });
}

/** The one thing that the player is asked to decide. `passing` says that the client answers. */
export function questionFor(table: Table, passing: boolean): Question | null {
  const { t, latest, viewer, words, selection, catchingUp } = table;
  if (viewer === null) return null;
  const { tool } = selection;
  const { step } = latest;
  const awaited = !catchingUp && latest.waitingFor.includes(viewer);

  if (awaited && step === 'consent') return { kind: step, text: requestText(table) };
  if (tool.kind !== 'travel') {
    const card = tool.kind === 'fare' ? words.card(tool.card) : undefined;
    return { kind: 'tool', text: t(`board.prompt.${tool.kind}`, { card }) };
  }
  if (!awaited || passing) return null;
  if (step === 'forecast') return { kind: step, text: t('board.forecast.arrange') };
  if (step === 'discard') {
    const count = handSize(latest.players[viewer]) - HAND_LIMIT;
    return { kind: step, text: t('board.prompt.discard', { count, limit: HAND_LIMIT }) };
  }
  if (isWindow(step)) {
    const context = latest.infectionsDone > 0 ? 'later' : undefined;
    return { kind: 'window', text: t(`board.prompt.${step}`, { context }) };
  }
  const city = words.card(latest.players[viewer].city);
  return { kind: 'actions', text: t('board.prompt.actions', { count: latest.actionsLeft, city }) };
}
