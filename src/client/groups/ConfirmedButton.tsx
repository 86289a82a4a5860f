import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, type ButtonProps } from '../../ui';
import { ConfirmDialog } from '../parts/ConfirmDialog';
import { useAction } from '../useAction';

interface ConfirmedButtonProps extends Pick<ButtonProps, 'icon' | 'aria-label' | 'children'> {
  /** The key of the dialog's `title`, `text` and `confirm`. */
  topic: string;
  words?: { name?: string; context?: string };
  action(): Promise<unknown>;
}

/** A button that asks before it acts. */
export function ConfirmedButton({ topic, words = {}, action, ...button }: ConfirmedButtonProps) {
  const { t } = useTranslation('groups');
  const { run } = useAction();
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button variant="quiet" size="sm" {...button} onPress={() => setAsking(true)} />
      {isAsking && (
        <ConfirmDialog
          title={t(`${topic}.title`, words)}
          text={t(`${topic}.text`, words)}
          confirm={t(`${topic}.confirm`)}
          onConfirm={() => run(() => action().then(() => setAsking(false)))}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
