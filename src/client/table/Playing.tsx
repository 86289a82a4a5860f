import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import type { SeatClaim } from '../../protocol';
import { useCompact, type BoardProps } from '../../ui';
import { declineRematch, joinRematch, recordUrl, tablePath } from '../api';
import { TableButtons } from '../groups/TableButtons';
import { useRememberedSeat } from '../stored-seats';
import { ConfirmDialog } from '../parts/ConfirmDialog';
import { downloadUrl } from '../parts/download';
import { titleOf } from '../parts/settings';
import { useTitle } from '../parts/useTitle';
import { useAction } from '../useAction';
import { ReviewLink } from '../review/ReviewLink';
import { useCountedGame } from '../stats/counting';
import { useFollowedRematch } from './screen/useFollowedRematch';
import type { TableSession } from './session';

interface PlayingProps extends Pick<
  BoardProps,
  | 'view'
  | 'journal'
  | 'missed'
  | 'onShown'
  | 'settings'
  | 'translator'
  | 'play'
  | 'playUnasked'
  | 'menu'
  | 'openRules'
> {
  session: TableSession;
  isAwaited: boolean;
}

export function Playing({ session, isAwaited, ...board }: PlayingProps) {
  const { t } = useTranslation();
  const { game, table, seats, seat, held, isScreen } = session;
  const [, navigate] = useLocation();
  const { run, isBusy } = useAction();
  const isCompact = useCompact();
  const isHandset = table.hasScreen && held && isCompact;

  useTitle(isAwaited ? t('yourMove') : titleOf(t, game.name));
  useCountedGame(
    seat === null
      ? null
      : { id: table.matchID, game, setupData: table.options, view: board.view, seats: [seat] },
  );
  useFollowedRematch(session);

  const rematch = held && (() => run(async () => navigate(tablePath(await joinRematch(held)))));
  const next = useRememberedSeat(table.nextMatchID);
  const isInRematch = next !== undefined && !next.isInvited;

  return (
    <>
      <game.Board
        {...board}
        {...{ seat, seats, rematch }}
        presentation={isScreen ? 'screen' : isHandset ? 'handset' : undefined}
        afterword={
          isScreen ? (
            <p>{t('table:screen.rematch')}</p>
          ) : (
            <>
              <ReviewLink source="table" id={table.matchID} />
              {held && <TableButtons table={table} held={held} />}
            </>
          )
        }
        isSlow={table.slow !== undefined}
        hintsAllowed={table.setupData.hints !== false}
        downloadRecord={() =>
          downloadUrl(recordUrl(table.matchID), `cordon-${game.name}-${table.matchID}.json`)
        }
      />
      {rematch && table.nextMatchID && !isInRematch && !isBusy && (
        <Invitation
          key={table.nextMatchID}
          claim={{ matchID: table.nextMatchID, credentials: held.credentials }}
          onAccept={rematch}
        />
      )}
    </>
  );
}

function Invitation({ claim, onAccept }: { claim: SeatClaim; onAccept(): void }) {
  const { t } = useTranslation();
  const [isDeclined, setDeclined] = useState(false);
  if (isDeclined) return null;
  function decline() {
    setDeclined(true);
    // The request fails if the seat is no longer kept, and then nobody is waiting for the answer.
    declineRematch(claim).catch(() => {});
  }
  return (
    <ConfirmDialog
      title={t('rematch.title')}
      text={t('rematch.text')}
      confirm={t('rematch.accept')}
      cancel={t('rematch.decline')}
      variant="primary"
      priority="high"
      onConfirm={onAccept}
      onClose={decline}
    />
  );
}
