import { useTranslation } from 'react-i18next';
import { Button, Dialog, type DialogProps } from '../../ui';

interface ConfirmDialogProps extends Pick<DialogProps, 'priority'> {
  title: string;
  text: string;
  /** The words on the two buttons. */
  confirm: string;
  cancel?: string;
  variant?: 'danger' | 'primary';
  onConfirm(): void;
  onClose(): void;
}

export function ConfirmDialog(props: ConfirmDialogProps) {
  const { t } = useTranslation();
  const {
    title,
    text,
    confirm,
    cancel = t('cancel'),
    variant = 'danger',
    onConfirm,
    onClose,
  } = props;
  const footer = (
    <>
      <Button onPress={onClose}>{cancel}</Button>
      <Button variant={variant} onPress={onConfirm}>
        {confirm}
      </Button>
    </>
  );
  return (
    <Dialog size="sm" title={title} priority={props.priority} onClose={onClose} footer={footer}>
      <p>{text}</p>
    </Dialog>
  );
}
