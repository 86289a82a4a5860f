import { useTranslation } from 'react-i18next';
import type { GroupResult } from '../../group-protocol';
import type { GameUi } from '../../ui';
import { GAME_UIS } from '../games';
import { Card } from '../parts/Card';
import { addOnsIn, difficultyOf, sayAddOns, sayValue, titleOf } from '../parts/settings';
import { atDifficulty, byAddOns, totalOf } from '../stats/breakdown';
import stats from '../stats/stats.module.css';
import type { GroupProps } from './GroupPage';

/** A row for each difficulty and mix of add-ons that was played. */
function rowsOf(game: GameUi, results: GroupResult[]) {
  const { key, values } = difficultyOf(game);
  const tallies = results.map(({ options, won, lost }) => ({
    game: game.name,
    difficulty: String(options[key]),
    addOns: addOnsIn(game, options),
    roles: [],
    games: won + lost,
    wins: won,
  }));
  return byAddOns(tallies)
    .flatMap(({ addOns, tallies }) =>
      values.map((value) => ({ value, addOns, ...totalOf(atDifficulty(tallies, value)) })),
    )
    .filter(({ games }) => games > 0);
}

function GameResults({ game, results }: { game: GameUi; results: GroupResult[] }) {
  const { t } = useTranslation('groups');
  if (results.length === 0) return null;
  return (
    <table className={stats.table}>
      <thead>
        <tr>
          <th scope="col">{titleOf(t, game.name)}</th>
          <th scope="col">{t('client:tables.won')}</th>
          <th scope="col">{t('client:tables.lost')}</th>
        </tr>
      </thead>
      <tbody>
        {rowsOf(game, results).map(({ value, addOns, games, wins }) => (
          <tr key={[value, addOns].join()}>
            <th scope="row">
              {t('client:setting', {
                label: t(`${difficultyOf(game).wordsAt}.label`),
                value: sayValue(t, difficultyOf(game), value),
              })}
              {addOns.length > 0 && ` · ${sayAddOns(t, game, addOns)}`}
            </th>
            <td>{wins}</td>
            <td>{games - wins}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Results({ group: { results } }: GroupProps) {
  const { t } = useTranslation('groups');
  if (results.length === 0) return null;
  return (
    <Card title={t('results')}>
      {GAME_UIS.map((game) => (
        <GameResults
          key={game.name}
          game={game}
          results={results.filter((result) => result.game === game.name)}
        />
      ))}
    </Card>
  );
}
