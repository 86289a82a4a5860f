import { useState, type FormEvent } from 'react';
import { Input, Label, TextField } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import { Button } from '../../ui';
import { fetchTable, fetchTableByCode, tablePath } from '../api';
import styles from '../parts/Field.module.css';
import { useAction } from '../useAction';
import { findGroupLink, findTableLink } from './pasted-link';

const LONGEST_ENTRY = 500;

/** A link's table is looked up too, so that a wrong one leaves the person at the form. */
async function pathTo(entry: string): Promise<string> {
  const { findRecoveryCode, personalPath } = await import('../../recovery-code');
  const personalCode = findRecoveryCode(entry);
  if (personalCode) return personalPath(personalCode);
  const link = findTableLink(entry);
  const { matchID } = await (link ? fetchTable(link.matchID) : fetchTableByCode(entry));
  return tablePath(matchID) + (link?.fragment ?? '');
}

export function CodeForm() {
  const { t } = useTranslation();
  const [, navigate] = useLocation();
  const { run } = useAction();
  const [code, setCode] = useState('');
  function submit(event: FormEvent) {
    event.preventDefault();
    void run(async () => navigate(findGroupLink(code) ?? (await pathTo(code))));
  }
  return (
    <form className={styles.row} onSubmit={submit}>
      <TextField className={styles.field} value={code} onChange={setCode} isRequired>
        <Label>{t('code.label')}</Label>
        <Input
          placeholder="XXXX-XXXX"
          maxLength={LONGEST_ENTRY}
          autoCapitalize="characters"
          autoComplete="off"
          spellCheck={false}
        />
      </TextField>
      <Button type="submit">{t('code.submit')}</Button>
    </form>
  );
}
