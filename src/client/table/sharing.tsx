import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { HeldSeat, TableInfo } from '../../protocol';
import { tablePath } from '../api';
import { Note } from '../parts/Card';
import { CopyField } from '../parts/CopyField';
import { NetworkChoice, useOrigin } from './origins';
import { QrCode } from './QrCode';
import { seatFragment } from './seat-link';
import styles from './sharing.module.css';

/** A link, and its QR code if a phone could follow it. `children` go beside the QR code. */
export function Share({
  path,
  label,
  children,
}: {
  path: string;
  label: string;
  children: ReactNode;
}) {
  const { t } = useTranslation();
  const network = useOrigin();
  if (!network) return null;
  const { origin } = network;
  const link = (origin ?? location.origin) + path;
  return (
    <>
      <CopyField label={label} value={link} />
      <div className={styles.ways}>
        {origin && <QrCode text={link} label={t('invite.qr', { link })} />}
        <div>{children}</div>
      </div>
      <NetworkChoice {...network} />
      {origin !== location.origin && <Note>{t(origin ? 'invite.lan' : 'invite.loopback')}</Note>}
    </>
  );
}

export function Invite({ table }: { table: TableInfo }) {
  const { t } = useTranslation();
  return (
    <Share path={tablePath(table.matchID)} label={t('invite.link')}>
      <p className={styles.code} data-testid="table-code">
        {table.code}
      </p>
      <Note>{t('invite.code')}</Note>
    </Share>
  );
}

/** A seat's private link. Show it only on request, since a screen may be shared. */
export function SeatLink({ held }: { held: HeldSeat }) {
  const { t } = useTranslation();
  return (
    <Share path={tablePath(held.matchID) + seatFragment(held)} label={t('device.link')}>
      <p>{t('device.help')}</p>
      <Note>{t('device.warning')}</Note>
    </Share>
  );
}
