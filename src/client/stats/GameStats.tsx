import { useTranslation } from 'react-i18next';
import type { GameUi } from '../../ui';
import { Note, Card } from '../parts/Card';
import { difficultyOf, sayAddOns, sayValue, titleOf } from '../parts/settings';
import { asRole, atDifficulty, byAddOns, rolesIn, totalOf, type Total } from './breakdown';
import styles from './stats.module.css';
import type { Tally } from './tallies';

interface StatsProps {
  game: GameUi;
  tallies: Tally[];
}

/** One game's wins, with a table for each mix of add-ons that was played. */
export function GameStats({ game, tallies }: StatsProps) {
  const { t } = useTranslation('stats');
  const hasAddOns = tallies.some(({ addOns }) => addOns);
  return (
    <Card title={titleOf(t, game.name)}>
      {tallies.length === 0 && <Note>{t('noneOfGame')}</Note>}
      {byAddOns(tallies).map(({ addOns, tallies }) => (
        <div key={addOns.join()}>
          {hasAddOns && (
            <h3 className={styles.mix}>{sayAddOns(t, game, addOns) || t('baseGame')}</h3>
          )}
          <WinsTable game={game} tallies={tallies} />
        </div>
      ))}
    </Card>
  );
}

/** A row for each role, and a column for each difficulty that was played. */
function WinsTable({ game, tallies }: StatsProps) {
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

  return (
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
