import {
  argumentOfKind,
  eventNamed,
  EVENTS,
  handSize,
  isTravel,
  isWindow,
  numbersOf,
  pendingFollowUp,
  whyEventUnplayable,
  type Card,
  type Role,
} from '../rules';
import type { BoardState } from './context';
import { asksForStation } from './logic/picker';
import type { Tool } from './logic/selection';

export interface Question {
  kind: 'consent' | 'request' | 'tool' | 'discard' | 'window' | 'followUp' | 'actions';
  text: string;
}

/** The key, under `board.prompt`, of what a click on the map is for. */
export function promptOf(tool: Tool): string {
  if (tool.kind !== 'pick') return tool.kind;
  return asksForStation(tool.partial) ? 'relocate' : tool.partial.name;
}

function requestText({ t, view, words, nameOf }: BoardState): string {
  const { seat, move } = view.request!;
  const name = nameOf(seat);
  if (isTravel(move)) return t('board.prompt.consent.pawn', { name, subject: words.card(move.to) });
  const role = argumentOfKind<Role>(move, 'role');
  const subject = role
    ? t(`role.${role}.name`)
    : words.card(argumentOfKind<Card>(move, 'playerCard')!);
  const request = t(`board.prompt.consent.${move.name}`, { name, subject });
  return role ? `${request} ${t(`role.${role}.power`)}` : request;
}

/** The one thing that the player is asked to decide. `passing` says that the client answers. */
export function questionFor(board: BoardState, passing: boolean): Question | null {
  const { t, view, viewer, words, selection, catchingUp } = board;
  if (viewer === null) return null;
  const { tool } = selection;
  const { step } = view;
  const awaited = !catchingUp && view.waitingFor.includes(viewer);

  if (awaited && step === 'consent') return { kind: step, text: requestText(board) };
  // A bot answers before anybody could take the request back.
  if (view.request?.seat === viewer && board.seats[view.request.owner].kind !== 'bot') {
    const name = board.nameOf(view.request.owner);
    return { kind: 'request', text: t('board.prompt.consent.waiting', { name }) };
  }
  if (tool.kind !== 'travel') {
    const inHand = tool.kind === 'fare' ? tool.card : eventNamed(tool.partial.name);
    const card = inHand && words.card(inHand);
    return { kind: 'tool', text: t(`board.prompt.${promptOf(tool)}`, { card }) };
  }
  if (!awaited || passing) return null;
  if (pendingFollowUp(view)) return { kind: 'followUp', text: t('board.reorder.arrange') };
  if (step === 'discard') {
    const limit = numbersOf(view.players[viewer]).handLimit;
    const count = handSize(view.players[viewer]) - limit;
    return {
      kind: step,
      text: t('board.prompt.discard', { count, limit }),
    };
  }
  if (isWindow(step)) {
    const context = view.infectionsDone > 0 ? 'later' : undefined;
    const playable = EVENTS.filter((card) => !whyEventUnplayable(view, viewer, card));
    const text = t(`board.prompt.${step}`, { context, cards: playable.map(words.card) });
    return { kind: 'window', text };
  }
  const city = words.card(view.players[viewer].city);
  return { kind: 'actions', text: t('board.prompt.actions', { count: view.actionsLeft, city }) };
}
