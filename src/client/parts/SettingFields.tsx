import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Choice, type GameUi, type TableChoices } from '../../ui';
import styles from './SettingFields.module.css';
import { addOnsIn, sayAddOns, sayConflict, sayValue, seatCounts, type Setting } from './settings';

interface FieldProps {
  game: GameUi;
  choices: TableChoices;
  onChange(choices: TableChoices): void;
}

export function PlayersField({ game, choices, onChange, help }: FieldProps & { help?: string }) {
  const { t } = useTranslation();
  return (
    <Choice
      label={t('newTable.players')}
      help={help}
      options={seatCounts(game).map((players) => ({
        value: players,
        label: players,
        whyNot: sayConflict(t, game, { ...choices, players }),
      }))}
      value={choices.players}
      onChange={(players) => onChange({ ...choices, players })}
    />
  );
}

function SettingField({ game, choices, onChange, setting }: FieldProps & { setting: Setting }) {
  const { t } = useTranslation();
  const { key, values, wordsAt } = setting;
  return (
    <Choice
      label={t(`${wordsAt}.label`)}
      help={t(`${wordsAt}.help`)}
      options={values.map((value) => ({
        value,
        label: sayValue(t, setting, value),
        whyNot: sayConflict(t, game, { ...choices, [key]: value }),
      }))}
      value={choices[key]}
      onChange={(value) => onChange({ ...choices, [key]: value })}
    />
  );
}

/** A field for each setting. The add-ons come last, and are folded away unless one is on. */
export function SettingFields({ settings, ...props }: FieldProps & { settings: Setting[] }) {
  const { t } = useTranslation();
  const chosen = addOnsIn(props.game, props.choices);
  const [startsOpen] = useState(chosen.length > 0);
  const addOns = settings.filter(({ isAddOn }) => isAddOn);
  const field = (setting: Setting) => (
    <SettingField key={setting.key} setting={setting} {...props} />
  );
  return (
    <>
      {settings.filter(({ isAddOn }) => !isAddOn).map(field)}
      {addOns.length > 0 && (
        <details className={styles.addOns} open={startsOpen}>
          <summary>
            {t('newTable.addOns')} <span>{sayAddOns(t, props.game, chosen)}</span>
          </summary>
          <div>{addOns.map(field)}</div>
        </details>
      )}
    </>
  );
}
