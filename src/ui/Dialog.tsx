import {
  useEffect,
  useEffectEvent,
  useId,
  useLayoutEffect,
  useRef,
  useState,
  type ReactNode,
} from 'react';
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { classes } from './classes';
import { CloseButton } from './CloseButton';
import { DialogStack, type Priority } from './dialog-stack';
import styles from './Dialog.module.css';

export interface DialogProps {
  title: ReactNode;
  /** A dialog without `onClose` cannot be dismissed. */
  onClose?: () => void;
  /** For a dialog that opens unasked: `low` waits for all others, and `high` goes before them. */
  priority?: Priority;
  /** Opening this dialog closes those of normal priority. */
  closesOthers?: boolean;
  size?: 'sm' | 'md' | 'lg';
  footer?: ReactNode;
  children?: ReactNode;
  'data-testid'?: string;
}

const stack = new DialogStack();

/** What had the focus before the first of a run of dialogs. React Aria knows only of the last. */
let opener: HTMLElement | undefined;

const focused = () => document.activeElement as HTMLElement;

function returnFocus() {
  if (stack.top) return;
  if (focused() === document.body) opener?.focus({ preventScroll: true });
  opener = undefined;
}

function useIsOnTop({ priority = 'normal', closesOthers, onClose }: DialogProps) {
  const id = useId();
  const [isOnTop, setOnTop] = useState(false);
  const close = useEffectEvent(() => onClose?.());
  useLayoutEffect(() => {
    opener ??= focused();
    if (closesOthers) stack.closeNormal();
    const unsubscribe = stack.subscribe(() => setOnTop(stack.top === id));
    const remove = stack.add({ id, priority, close: () => close() });
    return () => {
      unsubscribe();
      remove();
    };
  }, [id, priority, closesOthers]);
  // The page is inert until every effect of the closing dialog has been cleaned up.
  useEffect(() => () => queueMicrotask(returnFocus), []);
  return isOnTop;
}

/** Whenever the dialog comes to the top, the focus returns to where it last was inside it. */
function useHeldFocus(isOnTop: boolean) {
  const dialog = useRef<HTMLElement>(null);
  const last = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (!isOnTop) last.current = focused();
  }, [isOnTop]);
  useEffect(() => {
    if (!isOnTop || dialog.current!.contains(focused())) return;
    const target = dialog.current!.contains(last.current) ? last.current! : dialog.current!;
    target.focus({ preventScroll: true });
  }, [isOnTop]);
  return dialog;
}

/** A modal dialog, open while it is mounted. Of several open dialogs, only one is shown. */
export function Dialog(props: DialogProps) {
  const { title, onClose, size = 'md', footer, children } = props;
  const isOnTop = useIsOnTop(props);
  const dialog = useHeldFocus(isOnTop);
  // React Aria stacks modals in the order in which they mount, so each mounts only on top. Once
  // covered it stays mounted: it keeps what was typed, and may own the dialog that covers it.
  const [wasOnTop, setWasOnTop] = useState(false);
  if (isOnTop && !wasOnTop) setWasOnTop(true);
  if (!wasOnTop) return null;

  return (
    <ModalOverlay
      isOpen
      isDismissable={Boolean(onClose)}
      isKeyboardDismissDisabled={!onClose}
      onOpenChange={() => onClose?.()}
      className={styles.overlay}
      data-scrim
      data-covered={!isOnTop || undefined}
    >
      <Modal className={classes(styles.modal, styles[size])}>
        <AriaDialog ref={dialog} data-testid={props['data-testid']} className={styles.dialog}>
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
