import { Plus } from 'lucide-react';
import { percent } from '../../../../ui/team/chance';
import { alarmChance, nextAlarm, nextThrow, TRACK, type Region } from '../../rules';
import { SYMBOLS } from '../art/drawings';
import { Icon } from '../art/Icon';
import { useBoard, type BoardState } from '../context';
import styles from './Odds.module.css';

/** The chance of an epidemic on the next throw, in words, while the odds are shown. */
export function sayAlarm({ view, odds, picked, say }: BoardState): string | null {
  if (!odds) return null;
  const chance = percent(alarmChance(view, picked.length || nextThrow(view)));
  const key = nextAlarm(view.track) === TRACK.end ? 'loss' : 'epidemic';
  return say(`odds.${key}`, {
    chance,
    context: view.progress === 'starting' ? undefined : 'reroll',
  });
}

export function sayOdds({ odds, say }: BoardState, region: Region): string | null {
  if (!odds) return null;
  const { infected, outbreak } = odds[region];
  return say('odds.region', { infected: percent(infected), outbreak: percent(outbreak) });
}

/** From this chance on, an outbreak is shown as a danger. */
const WORRYING = 0.1;

export function RegionOdds({ region }: { region: Region }) {
  const board = useBoard();
  const { odds, say } = board;
  if (!odds) return null;
  const { infected, outbreak } = odds[region];
  return (
    <div className={styles.odds} role="img" aria-label={sayOdds(board, region)!}>
      <span>
        <Plus size={13} strokeWidth={3} />
        <span>{say('odds.infected')}</span>
        <b>{say('board.percent', { chance: percent(infected) })}</b>
      </span>
      <span data-worrying={outbreak >= WORRYING || undefined}>
        <Icon drawing={SYMBOLS.outbreak} size={13} />
        <span>{say('odds.outbreak')}</span>
        <b>{say('board.percent', { chance: percent(outbreak) })}</b>
      </span>
    </div>
  );
}
