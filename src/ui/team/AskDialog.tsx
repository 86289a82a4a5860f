import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameTypes, Seat, Words } from '../../games/core';
import { sayPoint } from '../../games/core/talk/words';
import type { SeatInfo } from '../board';
import { Button } from '../Button';
import { Choice } from '../Choice';
import { Dialog } from '../Dialog';
import styles from './team.module.css';

const WISH_TYPES = ['meet', 'treat', 'keep', 'give'];

interface AskDialogProps<T extends GameTypes> {
  seats: SeatInfo[];
  teammates: Seat[];
  words: Words<T>;
  /** What it makes sense to ask of that seat now, the likeliest of each type first. */
  wishesFor(teammate: Seat): T['topics']['wish'][];
  onAsk(teammate: Seat, wish: T['topics']['wish']): void;
  onClose(): void;
}

export function AskDialog<T extends GameTypes>(props: AskDialogProps<T>) {
  const { seats, teammates, words, wishesFor, onAsk, onClose } = props;
  const { t } = useTranslation('ui');
  const [teammate, setTeammate] = useState(teammates[0]);
  const [type, setType] = useState(WISH_TYPES[0]);
  const wishes = wishesFor(teammate).filter((wish) => wish.type === type);

  return (
    <Dialog title={t('team.askTitle', { name: seats[teammate].name })} onClose={onClose}>
      <div className={styles.form}>
        {teammates.length > 1 && (
          <Choice
            label={t('team.who')}
            options={teammates.map((seat) => ({ value: seat, label: seats[seat].name }))}
            value={teammate}
            onChange={setTeammate}
          />
        )}
        <Choice
          label={t('team.what')}
          help={t('team.askHelp')}
          options={WISH_TYPES.map((value) => ({ value, label: t(`team.wish.${value}`) }))}
          value={type}
          onChange={setType}
        />
        <div className={styles.wishes}>
          {wishes.map((wish) => (
            <Button key={JSON.stringify(wish)} size="sm" onPress={() => onAsk(teammate, wish)}>
              <span className={styles.sentence}>{sayPoint(words, 'wish', wish)}</span>
            </Button>
          ))}
          {wishes.length === 0 && <p className={styles.aside}>{t('team.nothingToAsk')}</p>}
        </div>
      </div>
    </Dialog>
  );
}
