import type { TFunction } from 'i18next';
import { titleOf } from '../parts/settings';
import type { Challenge } from './challenge';
import { against, type Score } from './score';

export const sayDate = (language: string, date: string, dateStyle: 'long' | 'medium' = 'long') =>
  new Intl.DateTimeFormat(language, { dateStyle, timeZone: 'UTC' }).format(Date.parse(date));

export const sayScore = (t: TFunction, { won, turns, cures }: Score) =>
  won ? t('daily:score.won', { count: turns }) : t('daily:score.lost', { turns, cures });

export const sayVerdict = (t: TFunction, score: Score, par: Score) =>
  t(`daily:verdict.${against(score, par)}`);

export interface Result extends Challenge {
  score: Score;
  par: Score;
  streak: number;
}

/** A few lines to send to friends. They give away nothing of the deal. */
export const shareText = (t: TFunction, { date, game, score, par, streak }: Result, link: string) =>
  [
    t('daily:share.heading', { game: titleOf(t, game), date }),
    t('daily:share.score', { score: sayScore(t, score) }),
    t('daily:share.par', { score: sayScore(t, par) }),
    sayVerdict(t, score, par),
    ...(streak > 1 ? [t('daily:share.streak', { count: streak })] : []),
    link,
  ].join('\n');
