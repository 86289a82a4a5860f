import { useTranslation } from 'react-i18next';
import { Choice, Dialog, playSound } from '../../ui';
import {
  MOTIONS,
  SPEECH_LEVELS,
  SWITCH,
  THEMES,
  useMotion,
  useSoundOn,
  useSpeech,
  useTheme,
} from '../../ui/preferences';
import { LANGUAGE_NAMES, LANGUAGES, useLanguage } from '../i18n';
import styles from './SettingsDialog.module.css';

interface SettingProps<Value> {
  name: string;
  values: readonly Value[];
  state: [Value, (value: Value) => void];
}

function Setting<Value>({ name, values, state: [value, onChange] }: SettingProps<Value>) {
  const { t } = useTranslation('settings');
  return (
    <Choice
      label={t(`${name}.label`)}
      help={t(`${name}.help`)}
      options={values.map((each) => ({ value: each, label: t(`${name}.${each}`) }))}
      {...{ value, onChange }}
    />
  );
}

export default function SettingsDialog({ onClose }: { onClose(): void }) {
  const { t } = useTranslation('settings');
  const [language, setLanguage] = useLanguage();
  const [isSoundOn, setSoundOn] = useSoundOn();
  function switchSound(isOn: boolean) {
    setSoundOn(isOn);
    playSound('turn');
  }

  return (
    <Dialog title={t('client:settings')} onClose={onClose}>
      <div className={styles.form}>
        <Choice
          label={t('language.label')}
          help={t('language.help')}
          options={LANGUAGES.map((value) => ({
            value,
            label: <span lang={value}>{LANGUAGE_NAMES[value]}</span>,
          }))}
          value={language}
          onChange={setLanguage}
        />
        <Setting name="theme" values={THEMES} state={useTheme()} />
        <Setting name="motion" values={MOTIONS} state={useMotion()} />
        <Setting name="sound" values={SWITCH} state={[isSoundOn, switchSound]} />
        <Setting name="speech" values={SPEECH_LEVELS} state={useSpeech()} />
      </div>
    </Dialog>
  );
}
