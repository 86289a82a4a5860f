import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { TableInfo } from '../../protocol';
import { Button } from '../../ui';
import { findGameUi, GAME_UIS } from '../games';
import { Note, Card } from '../parts/Card';
import { difficultyOf, sayValue, seatCounts, titleOf } from '../parts/settings';
import { sayProblem } from '../problems';
import { CodeForm } from './CodeForm';
import styles from './TableLists.module.css';
import { TableRow } from './TableRow';
import type { Filters, TableListing } from './useOpenTables';

interface FilterProps {
  name: keyof Filters;
  /** Values with their labels. The empty value comes first, and filters nothing. */
  options: [string, string][];
  filters: Filters;
  onChange(change: Filters): void;
}

function Filter({ name, options, filters, onChange }: FilterProps) {
  const { t } = useTranslation();
  return (
    <select
      aria-label={t(`filter.${name}.label`)}
      value={filters[name] ?? ''}
      onChange={({ target }) => onChange({ [name]: target.value })}
    >
      {[['', t(`filter.${name}.any`)], ...options].map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}

function FilterBar(props: Pick<FilterProps, 'filters' | 'onChange'>) {
  const { t } = useTranslation();
  const game = findGameUi(props.filters.game ?? '');
  const difficulty = game && difficultyOf(game);
  const counts = [...new Set((game ? [game] : GAME_UIS).flatMap(seatCounts))];
  return (
    <div className={styles.filters}>
      <Filter {...props} name="status" options={[['playing', t('filter.status.playing')]]} />
      <Filter
        {...props}
        name="game"
        options={GAME_UIS.map(({ name }) => [name, titleOf(t, name)])}
        onChange={(change) => props.onChange({ ...change, difficulty: '', players: '' })}
      />
      <Filter
        {...props}
        name="players"
        options={counts.map((count) => [String(count), t('playerCount', { count })])}
      />
      {difficulty && (
        <Filter
          {...props}
          name="difficulty"
          options={difficulty.values.map((value) => [
            String(value),
            t('setting', {
              label: t(`${difficulty.wordsAt}.label`),
              value: sayValue(t, difficulty, value),
            }),
          ])}
        />
      )}
    </div>
  );
}

export function OpenTables(listing: TableListing) {
  const { t } = useTranslation();
  const { page, problem, filters, filter, after, cursors, setCursors } = listing;
  function statusOf({ seats }: TableInfo) {
    const count = seats.filter(({ name }) => name === null).length;
    return count > 0 ? t('tables.free', { count }) : t('tables.watch');
  }
  const isNarrowed = after || Object.values(filters).some(Boolean);
  const next = page?.next;
  const quiet = { variant: 'quiet', size: 'sm' } as const;

  return (
    <Card title={t('tables.open')}>
      <FilterBar filters={filters} onChange={filter} />
      {problem && <Note>{sayProblem(problem)}</Note>}
      {page?.tables.length === 0 && (
        <Note>{t(isNarrowed ? 'tables.noneFit' : 'tables.noneOpen')}</Note>
      )}
      <ul className={styles.list}>
        {page?.tables.map((table) => (
          <TableRow key={table.matchID} table={table} status={statusOf(table)} />
        ))}
      </ul>
      {(after || next) && (
        <div className={styles.pager}>
          <Button
            {...quiet}
            icon={ChevronLeft}
            aria-label={t('pager.newer')}
            whyNot={after ? null : t('pager.first')}
            onPress={() => setCursors(cursors.slice(0, -1))}
          />
          {t('pager.page', { number: cursors.length + 1 })}
          <Button
            {...quiet}
            icon={ChevronRight}
            aria-label={t('pager.older')}
            whyNot={next ? null : t('pager.last')}
            onPress={() => next !== after && setCursors([...cursors, next!])}
          />
        </div>
      )}
      <div className={styles.code}>
        <CodeForm />
      </div>
    </Card>
  );
}
