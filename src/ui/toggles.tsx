import { List, Percent, type LucideIcon } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Button } from './Button';
import { useCompact } from './media';
import { useListView, useOdds } from './preferences';

interface ToggleProps {
  name: 'odds' | 'list';
  icon: LucideIcon;
  state: [boolean, (isOn: boolean) => void];
}

function Toggle({ name, icon, state: [isOn, setOn] }: ToggleProps) {
  const { t } = useTranslation('ui');
  const label = t(`aids.${name}`);
  return (
    <Button
      size="sm"
      icon={icon}
      aria-label={label}
      tip={t(`aids.${name}Tip`)}
      selected={isOn}
      data-shortcut={name[0]}
      onPress={() => setOn(!isOn)}
    >
      {useCompact() ? undefined : label}
    </Button>
  );
}

/** Switches what `useOdds` reads. */
export const OddsToggle = () => <Toggle name="odds" icon={Percent} state={useOdds()} />;

/** Switches what `useListView` reads. */
export const ListViewToggle = () => <Toggle name="list" icon={List} state={useListView()} />;
