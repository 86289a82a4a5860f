import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import type { BoardProps, GameUi } from '../../ui';
import { DailyAfterword } from '../daily/DailyAfterword';
import { downloadJson } from '../parts/download';
import { titleOf } from '../parts/settings';
import { useTitle } from '../parts/useTitle';
import { ReviewLink } from '../review/ReviewLink';
import { useCountedGame } from '../stats/counting';
import type { LocalSession } from './session';
import { rematchOf, startLocalGame } from './start';

interface LocalBoardProps extends Omit<BoardProps, 'rematch' | 'downloadRecord' | 'hintsAllowed'> {
  id: string;
  game: GameUi;
  session: LocalSession;
}

export function LocalBoard({ id, game, session, ...board }: LocalBoardProps) {
  const { t } = useTranslation();
  const [, navigate] = useLocation();
  const { setupData, daily, record } = session.save;
  const { seat } = board;
  useTitle(titleOf(t, game.name));
  // A game taken up from a record was partly played by others, or with hindsight.
  useCountedGame(
    record ? null : { id, game, setupData, view: board.view, seats: session.match.people, daily },
  );
  return (
    <game.Board
      {...board}
      settings={
        seat === null
          ? undefined
          : {
              values: session.display.settings,
              change: (values) => session.configure(seat, values),
              isPersonal: !session.isShared,
            }
      }
      isShared={session.match.people.length > 1}
      hintsAllowed={setupData?.hints !== false}
      rematch={() => navigate(startLocalGame(rematchOf(session.save)), { replace: true })}
      downloadRecord={() =>
        downloadJson(JSON.stringify(session.match.record()), `cordon-${game.name}-${id}.json`)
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
