import { useTranslation } from 'react-i18next';
import { Choice, useSeatSetting, type SettingsLink } from '../../../ui';
import { ORDERS, ORDERS_KEY } from '../../core';

export const useOrders = (link?: SettingsLink) =>
  useSeatSetting(link, ORDERS_KEY, ORDERS, 'always');

/** When a slow table stops for this player's events. The waiting room shows it too. */
export function OrdersChoice({ settings }: { settings?: SettingsLink }) {
  const { t } = useTranslation('pandemic');
  const [orders, setOrders] = useOrders(settings);
  return (
    <Choice
      label={t('board.orders.label')}
      help={t(`board.orders.help.${orders}`)}
      value={orders}
      onChange={setOrders}
      options={ORDERS.map((value) => ({ value, label: t(`board.orders.value.${value}`) }))}
    />
  );
}
