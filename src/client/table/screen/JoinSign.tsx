import { useTranslation } from 'react-i18next';
import type { TableInfo } from '../../../protocol';
import { tablePath } from '../../api';
import { Note } from '../../parts/Card';
import { NetworkChoice, useOrigin } from '../origins';
import { QrCode } from '../QrCode';
import styles from './screen.module.css';

/** A table's QR code, address and code, large enough to use from across a room. */
export function JoinSign({ table }: { table: TableInfo }) {
  const { t } = useTranslation('table');
  const network = useOrigin();
  if (!network) return null;
  const { origin } = network;
  const link = origin + tablePath(table.matchID);
  return (
    <div className={styles.sign}>
      {origin && <QrCode text={link} label={t('client:invite.qr', { link })} />}
      <p>
        {origin ? t('screen.orType', { site: new URL(origin).host }) : t('client:invite.loopback')}
      </p>
      <p className={styles.code} data-testid="table-code">
        {table.code}
      </p>
      <NetworkChoice {...network} />
      {origin && origin !== location.origin && <Note>{t('screen.sameNetwork')}</Note>}
    </div>
  );
}
