import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, toast, type ButtonProps } from '../../ui';
import { useAction } from '../useAction';
import { ConfirmDialog } from './ConfirmDialog';

interface ConfirmedButtonProps extends Omit<ButtonProps, 'onPress'> {
  /** The key, with its namespace, of the dialog's `title`, `text` and `confirm`, and any `done`. */
  topic: string;
  words?: { name?: string; context?: string };
  action(): unknown;
}

/** A button that asks before it acts. */
export function ConfirmedButton({ topic, words = {}, action, ...button }: ConfirmedButtonProps) {
  const { t, i18n } = useTranslation();
  const { run } = useAction();
  const [isAsking, setAsking] = useState(false);
  async function confirm() {
    await action();
    setAsking(false);
    if (i18n.exists(`${topic}.done`)) toast(t(`${topic}.done`));
  }
  return (
    <>
      <Button variant="quiet" size="sm" {...button} onPress={() => setAsking(true)} />
      {isAsking && (
        <ConfirmDialog
          title={t(`${topic}.title`, words)}
          text={t(`${topic}.text`, words)}
          confirm={t(`${topic}.confirm`)}
          onConfirm={() => run(confirm)}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
