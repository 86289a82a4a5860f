import { useState, type FormEvent } from 'react';
import { Input, Label, TextField } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import { findRecoveryCode, personalPath } from '../../recovery-code';
import { Button, toastFailure } from '../../ui';
import { Card, Note } from '../parts/Card';
import field from '../parts/Field.module.css';

const LONGEST_ENTRY = 2000;

/** An installed app has no address bar, so a link is pasted here. */
export function EnterCard() {
  const { t } = useTranslation('person');
  const [, navigate] = useLocation();
  const [text, setText] = useState('');
  function submit(event: FormEvent) {
    event.preventDefault();
    const code = findRecoveryCode(text);
    toastFailure(code ? null : t('enter.malformed'));
    if (code) navigate(personalPath(code), { replace: true });
  }
  return (
    <Card title={t('enter.title')}>
      <form className={field.row} onSubmit={submit}>
        <TextField className={field.field} value={text} onChange={setText} isRequired>
          <Label>{t('enter.label')}</Label>
          <Input
            maxLength={LONGEST_ENTRY}
            autoCapitalize="characters"
            autoComplete="off"
            autoCorrect="off"
            spellCheck={false}
          />
        </TextField>
        <Button type="submit">{t('enter.submit')}</Button>
      </form>
      <Note>{t('enter.help')}</Note>
    </Card>
  );
}
