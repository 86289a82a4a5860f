import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import type { BoardProps, GameUi } from '../../ui';
import { DailyAfterword } from '../daily/DailyAfterword';
import { downloadJson } from '../parts/download';
import { titleOf } from '../parts/settings';
import { useTitle } from '../parts/useTitle';
import { ReviewLink } from '../review/ReviewLink';
import { useCountedGame } from '../stats/counting';
import type { LocalTable } from './local-table';
import { rematchOf, startLocalGame } from './start';

interface LocalBoardProps extends Omit<BoardProps, 'rematch' | 'downloadRecord' | 'hintsAllowed'> {
  id: string;
  game: GameUi;
  table: LocalTable;
}

export function LocalBoard({ id, game, table, ...board }: LocalBoardProps) {
  const { t } = useTranslation();
  const [, navigate] = useLocation();
  const { setupData, daily, record } = table.save;
  const { seat } = board;
  useTitle(titleOf(t, game.name));
  // A game taken up from a record was partly played by others, or with hindsight.
  useCountedGame(
    record ? null : { id, game, setupData, view: board.view, seats: table.people, daily },
  );
  return (
    <game.Board
      {...board}
      settings={
        seat === null
          ? undefined
          : {
              values: table.screen.settings,
              change: (values) => table.configure(seat, values),
              isPersonal: !table.isShared,
            }
      }
      isShared={table.people.length > 1}
      hintsAllowed={setupData?.hints !== false}
      rematch={() => navigate(startLocalGame(rematchOf(table.save)), { replace: true })}
      downloadRecord={() =>
        downloadJson(JSON.stringify(table.record()), `cordon-${game.name}-${id}.json`)
      }
      afterword={
        <>
          <ReviewLink source="local" id={id} />
          {daily && <DailyAfterword date={daily} game={game.name} id={id} />}
        </>
      }
    />
  );
}
