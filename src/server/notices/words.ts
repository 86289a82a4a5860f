import { createInstance } from 'i18next';
import { hostedGame } from '../matches/hosted-games';
import { playersOf, type MatchData } from '../matches/match-data';
import { withoutLinks } from './chat-services';
import da from './locales/da.json';
import de from './locales/de.json';
import en from './locales/en.json';
import nl from './locales/nl.json';
import type { NoticeKind } from './schema';

const resources = {
  en: { notices: en },
  nl: { notices: nl },
  de: { notices: de },
  da: { notices: da },
};

export type Language = keyof typeof resources;
export const LANGUAGES = Object.keys(resources) as Language[];

const i18n = createInstance();
void i18n.init({
  resources,
  defaultNS: 'notices',
  initAsync: false,
  interpolation: { escapeValue: false },
});

export interface Wording {
  title: string;
  body: string;
}

export interface Notice {
  kind: NoticeKind;
  seat: number;
  expires_at: number;
}

/** Names are added last, since i18next would read a `{{slot}}` or a `$t()` in one. */
function say(lng: Language, key: string, names: string[] = [], values = {}): string {
  const slot = '{{names}}';
  const list = new Intl.ListFormat(lng).format(names);
  return i18n.t(key, { lng, ...values, names: slot }).replace(slot, () => list);
}

/** A reminder expires when the time runs out. */
function timeLeft(lng: Language, { expires_at }: Notice): string {
  const minutes = Math.max(1, Math.round((expires_at - Date.now()) / 60_000));
  const format = new Intl.RelativeTimeFormat(lng);
  return minutes < 120
    ? format.format(minutes, 'minute')
    : format.format(Math.round(minutes / 60), 'hour');
}

const gameOf = ({ gameName }: MatchData) => hostedGame(gameName).descriptor.title;
const endOf = ({ gameover }: MatchData) => (gameover?.won ? 'won' : 'lost');
const has = (notices: Notice[], wanted: NoticeKind) => notices.find(({ kind }) => kind === wanted);

/** One message for all that is due to one person from one table. */
export function wordForPlayer(lng: Language, data: MatchData, notices: Notice[]): Wording {
  const reminder = has(notices, 'reminder');
  function title() {
    if (has(notices, 'seatAsked')) return say(lng, 'player.seatAsked');
    if (has(notices, 'ended')) return say(lng, endOf(data));
    if (has(notices, 'invited')) return say(lng, 'player.invited');
    if (has(notices, 'timeUp')) return say(lng, 'player.timeUp');
    if (reminder) return say(lng, 'player.reminder', [], { when: timeLeft(lng, reminder) });
    if (has(notices, 'move'))
      return say(lng, has(notices, 'began') ? 'player.firstMove' : 'player.move');
    if (has(notices, 'otherSeatAsked')) return say(lng, 'player.otherSeatAsked');
    return say(lng, has(notices, 'otherTimeUp') ? 'player.otherTimeUp' : 'began');
  }
  const others = playersOf(data).flatMap(({ id, name }) =>
    name && id !== notices[0].seat ? name : [],
  );
  const game = gameOf(data);
  return {
    title: title(),
    body: others.length ? say(lng, 'player.table', others, { game }) : game,
  };
}

/** A notice whose seat is nobody's stands for the holders of untold events. */
export function wordForChat(lng: Language, data: MatchData, notices: Notice[]): Wording {
  const reminder = has(notices, 'reminder');
  function sayOfSeats(key: string, ...kinds: NoticeKind[]) {
    const seats = notices.filter(({ kind }) => kinds.includes(kind)).map(({ seat }) => seat);
    const names = [...new Set(seats)]
      .sort()
      .map((seat) => withoutLinks(data.players[seat]?.name ?? say(lng, 'chat.holder')));
    return names.length > 0 && say(lng, key, names);
  }
  const sentences = [
    has(notices, 'invited') && say(lng, 'chat.invited'),
    has(notices, 'began') && say(lng, 'began'),
    has(notices, 'ended') && say(lng, endOf(data)),
    sayOfSeats('chat.move', 'move', 'reminder'),
    reminder && say(lng, 'chat.reminder', [], { when: timeLeft(lng, reminder) }),
    sayOfSeats('chat.timeUp', 'timeUp'),
    sayOfSeats('chat.seatAsked', 'seatAsked'),
  ];
  return { title: gameOf(data), body: `${sentences.filter(Boolean).join('. ')}.` };
}

export const wordTest = (lng: Language): Wording => ({ title: 'Cordon', body: say(lng, 'test') });
