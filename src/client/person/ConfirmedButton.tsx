import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, toast, type ButtonProps } from '../../ui';
import { ConfirmDialog } from '../parts/ConfirmDialog';
import { useAction } from '../useAction';

interface ConfirmedButtonProps extends Pick<ButtonProps, 'icon'> {
  /** The key of its words. */
  name: string;
  action(): unknown;
}

/** Asks first, and says when it is done. */
export function ConfirmedButton({ name, icon, action }: ConfirmedButtonProps) {
  const { t } = useTranslation('person');
  const [isAsking, setAsking] = useState(false);
  const { run } = useAction();
  function confirm() {
    setAsking(false);
    void run(async () => {
      await action();
      toast(t(`${name}.done`));
    });
  }
  return (
    <>
      <Button size="sm" icon={icon} onPress={() => setAsking(true)}>
        {t(`${name}.open`)}
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={t(`${name}.open`)}
          text={t(`${name}.text`)}
          confirm={t(`${name}.confirm`)}
          onConfirm={confirm}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
