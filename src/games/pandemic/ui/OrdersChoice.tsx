// When a slow table stops for this player's events.
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, Choice, Dialog, type SettingsLink } from '../../../ui';
import { useCarriedOrders, useOrders } from '../../../ui/standing-orders';
import { ORDERS, type Orders } from '../../core';
import styles from './dialogs/dialogs.module.css';

function OrdersField({ value, onChange }: { value: Orders; onChange(orders: Orders): void }) {
  const { t } = useTranslation('pandemic');
  return (
    <Choice
      label={t('board.orders.label')}
      help={t(`board.orders.help.${value}`)}
      options={ORDERS.map((value) => ({ value, label: t(`board.orders.value.${value}`) }))}
      {...{ value, onChange }}
    />
  );
}

export function OrdersChoice({ settings }: { settings?: SettingsLink }) {
  const [orders, give] = useOrders(settings);
  return <OrdersField value={orders ?? 'always'} onChange={give} />;
}

/** Asks a player who has never given orders. Without an answer, it asks again at the next visit. */
export function OrdersQuestion({ settings }: { settings: SettingsLink }) {
  const { t } = useTranslation('pandemic');
  const [orders, give] = useOrders(settings);
  const [answer, setAnswer] = useState<Orders>('epidemic');
  const [isPutOff, setPutOff] = useState(false);
  useCarriedOrders(settings);
  if (orders || isPutOff) return null;
  return (
    <Dialog
      priority="low"
      title={t('board.orders.title')}
      onClose={() => setPutOff(true)}
      footer={
        <Button variant="primary" onPress={() => give(answer)}>
          {t('board.orders.done')}
        </Button>
      }
    >
      <div className={styles.sheet}>
        <p className={styles.lead}>{t('board.orders.lead')}</p>
        <OrdersField value={answer} onChange={setAnswer} />
      </div>
    </Dialog>
  );
}
