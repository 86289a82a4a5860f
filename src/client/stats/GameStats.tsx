import { useTranslation } from 'react-i18next';
import type { GameUi } from '../../ui';
import { Note, Card } from '../parts/Card';
import { difficultyOf, sayValue, titleOf } from '../parts/settings';
import { asRole, atDifficulty, rolesIn, totalOf, type Total } from './breakdown';
import styles from './stats.module.css';
import type { Tally } from './tallies';

/** One game's wins, with a row for each role and a column for each difficulty that was played. */
export function GameStats({ game, tallies }: { game: GameUi; tallies: Tally[] }) {
  const { t } = useTranslation('stats');
  const { t: tGame } = useTranslation(game.name);
  const title = titleOf(tGame, game.name);
  const field = difficultyOf(game);
  const played = field.values.filter((value) => atDifficulty(tallies, value).length > 0);
  const hasSum = played.length > 1;
  const cells = (row: Tally[]) => (
    <>
      {hasSum && <Cell {...totalOf(row)} />}
      {played.map((value) => (
        <Cell key={String(value)} {...totalOf(atDifficulty(row, value))} />
      ))}
    </>
  );

  if (tallies.length === 0) {
    return (
      <Card title={title}>
        <Note>{t('noneOfGame')}</Note>
      </Card>
    );
  }
  return (
    <Card title={title}>
      <div className={styles.scroller} tabIndex={0}>
        <table className={styles.table}>
          <caption className="sr-only">{t('caption', { game: title })}</caption>
          <thead>
            <tr>
              <th scope="col">{t('role')}</th>
              {hasSum && <th scope="col">{t('overall')}</th>}
              {played.map((value) => (
                <th key={String(value)} scope="col">
                  {sayValue(tGame, field, value)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rolesIn(tallies).map((role) => (
              <tr key={role}>
                <th scope="row">{tGame(`role.${role}.name`, { defaultValue: role })}</th>
                {cells(asRole(tallies, role))}
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">{t('allRoles')}</th>
              {cells(tallies)}
            </tr>
          </tfoot>
        </table>
      </div>
    </Card>
  );
}

function Cell({ games, wins }: Total) {
  const { t } = useTranslation('stats');
  if (games === 0) {
    return (
      <td>
        <small aria-hidden>–</small>
        <span className="sr-only">{t('notPlayed')}</span>
      </td>
    );
  }
  return (
    <td>
      <strong>{t('percent', { rate: wins / games })}</strong>{' '}
      <small>{t('winsOf', { wins, games })}</small>
    </td>
  );
}
