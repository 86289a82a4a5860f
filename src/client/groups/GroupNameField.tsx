import { useState } from 'react';
import { Input, Label, TextField } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { tidyName } from '../../names';
import { TEXT_LIMITS } from '../../text-limits';
import styles from '../parts/Field.module.css';
import { limitedText } from '../parts/limited-text';

/** A name as it is being typed. Left empty, it is the `fallback`. */
export function useTypedName(fallback: string, initial = '') {
  const [value, onChange] = useState(initial);
  return {
    field: { ...limitedText(TEXT_LIMITS.name, value, onChange), placeholder: fallback },
    name: tidyName(value) || fallback,
  };
}

export function GroupNameField({
  placeholder,
  ...field
}: ReturnType<typeof useTypedName>['field']) {
  const { t } = useTranslation('groups');
  return (
    <TextField {...field} className={styles.field} autoComplete="off">
      <Label>{t('name')}</Label>
      <Input placeholder={placeholder} />
    </TextField>
  );
}
