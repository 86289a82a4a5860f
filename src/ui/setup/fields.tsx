// The controls of which both games' editors are made.
import { Minus, Plus } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Seat } from '../../games/core';
import { Button } from '../Button';
import { Choice } from '../Choice';
import { REPEATS } from '../double-taps';
import { useEditing } from './definition';
import styles from './fields.module.css';

/** A step that is a column of fields, and scrolls. */
export const Form = ({ children }: { children: ReactNode }) => (
  <div className={styles.form}>
    <div>{children}</div>
  </div>
);

interface NumberProps {
  label: string;
  value: number;
  onChange(value: number): void;
}

/** `noteOf` gives a seat a figure, such as its number of cards. */
export function SeatChoice({ noteOf, ...choice }: NumberProps & { noteOf?(seat: Seat): number }) {
  const { setup, nameOf, tokenOf } = useEditing();
  const options = setup.position.players.map((_, seat) => ({
    value: seat,
    label: (
      <>
        {tokenOf(seat, 24)}
        <span className={styles.seatName}>{nameOf(seat)}</span> {noteOf?.(seat)}
      </>
    ),
  }));
  return <Choice {...choice} options={options} />;
}

/** From 0 to `most`, each with one tap. */
export function CountChoice({ most, ...choice }: NumberProps & { most: number; help?: string }) {
  const options = Array.from({ length: most + 1 }, (_, value) => ({ value, label: value }));
  return (
    <div className={styles.counts}>
      <Choice {...choice} options={options} />
    </div>
  );
}

export function Stepper({ label, value, most, onChange }: NumberProps & { most: number }) {
  const { t } = useTranslation('ui');
  const look = { size: 'sm', ...REPEATS } as const;
  return (
    <div className={styles.stepper} role="group" aria-label={label}>
      <span>{label}</span>
      <Button
        {...look}
        icon={Minus}
        aria-label={t('count.fewer')}
        onPress={() => onChange(Math.max(0, value - 1))}
      />
      <output>{value}</output>
      <Button
        {...look}
        icon={Plus}
        aria-label={t('count.more')}
        onPress={() => onChange(Math.min(most, value + 1))}
      />
    </div>
  );
}

interface TogglesProps<Item> {
  label: string;
  items: readonly Item[];
  chosen: readonly Item[];
  render(item: Item): ReactNode;
  onToggle(item: Item): void;
}

/** A row of buttons, any of which may be on. Without items it is left out. */
export function Toggles<Item>({ label, items, chosen, render, onToggle }: TogglesProps<Item>) {
  const id = useId();
  if (items.length === 0) return null;
  return (
    <div className={styles.toggles} role="group" aria-labelledby={id}>
      <span id={id}>{label}</span>
      <div>
        {items.map((item, index) => (
          <Button
            key={index}
            size="sm"
            selected={chosen.includes(item)}
            onPress={() => onToggle(item)}
          >
            {render(item)}
          </Button>
        ))}
      </div>
    </div>
  );
}
