import { useTranslation } from 'react-i18next';
import { Dialog } from '../../ui';
import styles from './dialogs.module.css';
import { inPoints, inTotal, type Points } from './figures';
import type { Review } from './review';

const COLUMNS = ['turn', 'before', 'decisions', 'luck', 'after'];

function Figures({ before, decisions, luck, after }: Points) {
  const { t } = useTranslation('review');
  return (
    <>
      <td>{t('percent', { chance: before / 100 })}</td>
      <td>{t('change', { points: decisions })}</td>
      <td>{t('change', { points: luck })}</td>
      <td>{t('percent', { chance: after / 100 })}</td>
    </>
  );
}

/** The graph as text, and how to read it. */
export function TurnTable({ review, onClose }: { review: Review; onClose(): void }) {
  const { t } = useTranslation('review');
  const { playthrough, reviews, translator } = review;
  return (
    <Dialog title={t('table.title')} onClose={onClose}>
      <p className={styles.note}>{t('table.method')}</p>
      <table className={styles.table} tabIndex={0} aria-label={t('table.title')}>
        <thead>
          <tr>
            {COLUMNS.map((column) => (
              <th key={column} scope="col">
                {t(`table.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {reviews.map((review, index) => {
            const { number, seat } = playthrough.turns[index];
            return (
              <tr key={index}>
                <th scope="row">
                  {number} <bdi>{translator.nameOf(seat)}</bdi>
                </th>
                <Figures {...inPoints(review)} />
              </tr>
            );
          })}
        </tbody>
        {reviews.length > 0 && (
          <tfoot>
            <tr>
              <th scope="row">{t('table.total')}</th>
              <Figures {...inTotal(reviews)} />
            </tr>
          </tfoot>
        )}
      </table>
    </Dialog>
  );
}
