import { useId, type FormEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, Dialog, type DialogProps } from '../../ui';
import { useAction } from '../useAction';
import styles from './groups.module.css';

interface FormDialogProps extends Pick<DialogProps, 'title' | 'size'> {
  submit: string;
  whyNot?: string | null;
  /** The dialog stays open if this fails. */
  onSubmit(): Promise<unknown>;
  onClose(): void;
  children: ReactNode;
}

export function FormDialog({ submit, whyNot, onSubmit, children, ...dialog }: FormDialogProps) {
  const { t } = useTranslation();
  const { run } = useAction();
  const formId = useId();
  function send(event: FormEvent) {
    event.preventDefault();
    if (!whyNot) void run(() => onSubmit().then(dialog.onClose));
  }
  const footer = (
    <>
      <Button variant="quiet" onPress={dialog.onClose}>
        {t('cancel')}
      </Button>
      <Button variant="primary" type="submit" form={formId} whyNot={whyNot}>
        {submit}
      </Button>
    </>
  );
  return (
    <Dialog {...dialog} footer={footer}>
      <form id={formId} className={styles.form} onSubmit={send}>
        {children}
      </form>
    </Dialog>
  );
}
