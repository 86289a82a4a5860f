import { Bot, UserPlus } from 'lucide-react';
import { Input, Label, TextField } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { BOT_LEVELS } from '../../../bots/types';
import { TEXT_LIMITS } from '../../text-limits';
import { Button, Choice, CloseButton, SeatToken } from '../../ui';
import field from '../parts/Field.module.css';
import { limitedText } from '../parts/limited-text';
import styles from './NewLocalPage.module.css';
import type { LocalSeat } from './save';
import { defaultName } from './seats';

interface SeatFieldsProps {
  fewest: number;
  /** Why no seat can be added. */
  whyFull: string | null;
  seats: LocalSeat[];
  onChange(seats: LocalSeat[]): void;
}

export function SeatFields({ fewest, whyFull, seats, onChange }: SeatFieldsProps) {
  const { t } = useTranslation('local');
  const kinds = [undefined, ...BOT_LEVELS].map((value) => ({
    value,
    label: t(`new.kind.${value ?? 'person'}`),
  }));

  function row(local: LocalSeat, seat: number) {
    const number = seat + 1;
    const rename = (name: string) => onChange(seats.with(seat, { ...local, name }));
    return (
      <li key={seat} className={styles.seat}>
        <SeatToken seat={seat} size={32} />
        <TextField
          className={field.field}
          {...limitedText(TEXT_LIMITS.name, local.name ?? '', rename)}
          autoComplete="off"
        >
          <Label className="sr-only">{t('new.name', { number })}</Label>
          <Input placeholder={defaultName(t, local, seat)} />
        </TextField>
        <div className={styles.kind}>
          <Choice
            label={t('new.kindOf', { number })}
            options={kinds}
            value={local.bot}
            onChange={(bot) => onChange(seats.with(seat, { ...local, bot }))}
          />
        </div>
        {seats.length > fewest && (
          <CloseButton
            label={t('new.remove', { number })}
            onPress={() => onChange(seats.toSpliced(seat, 1))}
          />
        )}
      </li>
    );
  }

  return (
    <>
      <ol className={styles.seats}>{seats.map(row)}</ol>
      <div className={styles.adders}>
        <Button icon={UserPlus} whyNot={whyFull} onPress={() => onChange([...seats, {}])}>
          {t('new.addPerson')}
        </Button>
        <Button
          icon={Bot}
          whyNot={whyFull}
          onPress={() => onChange([...seats, { bot: BOT_LEVELS[0] }])}
        >
          {t('new.addBot')}
        </Button>
      </div>
    </>
  );
}
