import type { ReactNode } from 'react';
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { classes } from './classes';
import { CloseButton } from './CloseButton';
import styles from './Dialog.module.css';

interface DialogProps {
  title: ReactNode;
  /** Without it, the dialog cannot be dismissed. */
  onClose?: () => void;
  size?: 'sm' | 'md' | 'lg';
  footer?: ReactNode;
  children?: ReactNode;
  'data-testid'?: string;
}

/** Open for as long as it is mounted. */
export function Dialog({ title, onClose, size = 'md', footer, children, ...rest }: DialogProps) {
  return (
    <ModalOverlay
      isOpen
      isDismissable={Boolean(onClose)}
      isKeyboardDismissDisabled={!onClose}
      onOpenChange={() => onClose?.()}
      className={styles.overlay}
    >
      <Modal className={classes(styles.modal, styles[size])}>
        <AriaDialog {...rest} className={styles.dialog}>
          <div className={styles.header}>
            <Heading slot="title">{title}</Heading>
            {onClose && <CloseButton onPress={onClose} />}
          </div>
          <div className={styles.body}>{children}</div>
          {footer && <div className={styles.footer}>{footer}</div>}
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}
