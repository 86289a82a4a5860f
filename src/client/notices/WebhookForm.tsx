import { useState, type FormEvent } from 'react';
import { FieldError, Input, Label, Text, TextField } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import useSWR from 'swr';
import type { TestResult, WebhookInfo } from '../../notice-protocol';
import type { SeatProof } from '../../protocol';
import { Button } from '../../ui';
import { request } from '../api';
import { Note } from '../parts/Card';
import { ConfirmDialog } from '../parts/ConfirmDialog';
import fields from '../parts/Field.module.css';
import { problemOf, sayProblem } from '../problems';
import { useAction } from '../useAction';
import styles from './notices.module.css';
import { TestButton } from './TestButton';

const SERVICE_NAMES = { discord: 'Discord', slack: 'Slack', ntfy: 'ntfy' };

interface WebhookFormProps {
  /** The route of a table or a group, under `/api`. */
  owner: string;
  /** A table asks for a seat's. */
  proof?: SeatProof;
}

export function WebhookForm({ owner, proof }: WebhookFormProps) {
  const { t, i18n } = useTranslation('notices');
  const ask = <Answer = WebhookInfo,>(route: string, body?: object) =>
    request<Answer>(`${owner}/webhook${route}`, { ...proof, ...body });
  const { data, error, mutate } = useSWR(['webhook', owner], () => ask('/status'));
  const [url, setUrl] = useState('');
  const [fault, setFault] = useState('');
  const [isRemoving, setRemoving] = useState(false);
  const { run } = useAction();
  if (!data) return error ? <Note>{sayProblem(problemOf(error))}</Note> : null;

  const { webhook } = data;
  const names = webhook && { service: SERVICE_NAMES[webhook.service], host: webhook.host };
  const show = (info: WebhookInfo) => mutate(info, { revalidate: false });

  function save(event: FormEvent) {
    event.preventDefault();
    void run(() =>
      ask('', { url, language: i18n.language }).then(
        (info) => show(info).then(() => setUrl('')),
        (error) => setFault(sayProblem(problemOf(error))),
      ),
    );
  }
  function remove() {
    setRemoving(false);
    void run(() => ask('/remove').then(show));
  }
  function type(text: string) {
    setUrl(text);
    setFault('');
  }

  return (
    <div className={styles.section}>
      <h3>{t('chat.title')}</h3>
      <p role="status" className={styles.status}>
        {webhook ? t(webhook.isGone ? 'chat.gone' : 'chat.on', { ...names }) : t('chat.off')}
      </p>
      {(!webhook || webhook.isGone) && (
        <form className={styles.section} onSubmit={save}>
          <TextField
            className={fields.field}
            value={url}
            onChange={type}
            inputMode="url"
            autoComplete="off"
            validationBehavior="aria"
            isInvalid={fault !== ''}
          >
            <Label>{t('chat.url')}</Label>
            <div className={fields.row}>
              <Input autoCapitalize="none" spellCheck={false} />
              <Button type="submit">{t('chat.save')}</Button>
            </div>
            <FieldError className={styles.fault}>
              <span role="alert">{fault}</span>
            </FieldError>
            <Text slot="description" className={styles.status}>
              {t('chat.help')}
            </Text>
          </TextField>
        </form>
      )}
      {webhook && (
        <div className={styles.buttons}>
          {!webhook.isGone && (
            <TestButton
              label={t('chat.test')}
              send={() => ask<TestResult>('/test').finally(() => void mutate())}
            />
          )}
          <Button size="sm" variant="quiet" onPress={() => setRemoving(true)}>
            {t('chat.remove')}
          </Button>
        </div>
      )}
      {isRemoving && (
        <ConfirmDialog
          title={t('chat.removeTitle')}
          text={t('chat.removeText')}
          confirm={t('chat.remove')}
          onConfirm={remove}
          onClose={() => setRemoving(false)}
        />
      )}
    </div>
  );
}
