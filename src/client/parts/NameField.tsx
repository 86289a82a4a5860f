import { useState } from 'react';
import { Input, Label, TextField } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { LIMITS } from '../../protocol';
import { rememberedName, rememberName } from '../memory';
import styles from './Field.module.css';

/** The player's name as it is being typed. Nobody has to give one. */
export function useName() {
  const { t } = useTranslation();
  const [value, onChange] = useState(rememberedName);
  return {
    field: { value, onChange },
    /** Remembers what was typed, and gives the name to sit down under. */
    settle(): string {
      rememberName(value.trim());
      return value.trim() || t('guest');
    },
  };
}

export function NameField(props: ReturnType<typeof useName>['field']) {
  const { t } = useTranslation();
  return (
    <TextField {...props} className={styles.field} maxLength={LIMITS.name} autoComplete="nickname">
      <Label>{t('yourName')}</Label>
      <Input placeholder={t('guest')} />
    </TextField>
  );
}
