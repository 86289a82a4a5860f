import { useState } from 'react';
import { Input, Label, TextField } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { tidyName } from '../../names';
import { TEXT_LIMITS } from '../../text-limits';
import { rememberedName, rememberName } from '../stored-name';
import styles from './Field.module.css';
import { limitedText } from './limited-text';

/** The player's name as it is being typed. Nobody has to give one. */
export function useName() {
  const { t } = useTranslation();
  const [value, onChange] = useState(rememberedName);
  return {
    field: limitedText(TEXT_LIMITS.name, value, onChange),
    /** Remembers what was typed, and returns the name to sit down under. */
    commit(): string {
      const name = tidyName(value);
      rememberName(name);
      return name || t('guest');
    },
  };
}

export function NameField(props: ReturnType<typeof useName>['field']) {
  const { t } = useTranslation();
  return (
    <TextField {...props} className={styles.field} autoComplete="nickname">
      <Label>{t('yourName')}</Label>
      <Input placeholder={t('guest')} />
    </TextField>
  );
}
