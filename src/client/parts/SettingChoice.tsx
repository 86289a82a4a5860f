import { useTranslation } from 'react-i18next';
import { Choice, type OptionValue } from '../../ui';
import { sayValue, type Setting } from './settings';

interface SettingChoiceProps {
  setting: Setting;
  value: OptionValue;
  onChange(value: OptionValue): void;
}

export function SettingChoice({ setting, ...choice }: SettingChoiceProps) {
  const { t } = useTranslation();
  return (
    <Choice
      {...choice}
      label={t(`${setting.wordsAt}.label`)}
      help={t(`${setting.wordsAt}.help`)}
      options={setting.values.map((value) => ({ value, label: sayValue(t, setting, value) }))}
    />
  );
}
