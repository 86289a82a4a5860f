import { Bot, WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Seat } from '../games/core';
import type { SeatInfo } from './board';
import { Glyph, type GlyphProps } from './Glyph';
import styles from './Seat.module.css';

interface SeatTokenProps extends GlyphProps {
  seat: Seat;
  /** Rings the token. */
  active?: boolean;
  /** SVG content in a box of 24 by 24. The default is the seat's number. */
  children?: ReactNode;
}

export function SeatToken({ seat, active, size = 28, children, ...glyph }: SeatTokenProps) {
  return (
    <Glyph {...glyph} size={size} extent={36}>
      <g data-seat={seat} className={styles.token}>
        {active && <circle r={21} className={styles.ring} />}
        <circle r={17} className={styles.disc} />
        {children ? (
          <g transform="translate(-12 -12)">{children}</g>
        ) : (
          <text className={styles.number}>{seat + 1}</text>
        )}
      </g>
    </Glyph>
  );
}

export function SeatName({ info, you }: { info: SeatInfo; you?: boolean }) {
  const { t } = useTranslation('ui');
  return (
    <span className={styles.seatName}>
      <bdi className={styles.name}>{info.name}</bdi>
      {you && <span className={styles.you}>{t('seat.you')}</span>}
      {info.kind === 'bot' && <Bot size={15} role="img" aria-label={t('seat.bot')} />}
      {info.kind === 'person' && !info.connected && (
        <WifiOff size={15} role="img" aria-label={t('seat.offline')} className={styles.offline} />
      )}
    </span>
  );
}
