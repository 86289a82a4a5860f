import type { LucideIcon } from 'lucide-react';
import { useEffect, useImperativeHandle, useRef, useState, type ReactNode, type Ref } from 'react';
import {
  Button as AriaButton,
  Tooltip,
  TooltipTrigger,
  type ButtonProps as AriaButtonProps,
} from 'react-aria-components';
import styles from './Button.module.css';
import { classes } from './classes';

export interface ButtonProps extends Omit<
  AriaButtonProps,
  'children' | 'className' | 'isDisabled'
> {
  /** `bare` leaves the look to `className`. */
  variant?: 'primary' | 'secondary' | 'quiet' | 'danger' | 'bare';
  size?: 'sm' | 'md' | 'lg';
  icon?: LucideIcon;
  /** Makes the button unavailable. It stays focusable, and says this on hover, focus and tap. */
  whyNot?: string | null;
  /** Shown while the button is available. A lone icon shows its `aria-label`. */
  tip?: string;
  /** Makes it a toggle. */
  selected?: boolean;
  className?: string;
  children?: ReactNode;
  ref?: Ref<HTMLButtonElement>;
}

const ICON_SIZE = { sm: 15, md: 18, lg: 20 };

/** A tap or a shortcut opens a tooltip with no hover or focus to end, so the next input ends it. */
function useExplaining() {
  const [isExplaining, setExplaining] = useState(false);
  useEffect(() => {
    if (!isExplaining) return;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener('pointerdown', () => setExplaining(false), options);
    addEventListener('keydown', () => setExplaining(false), options);
    return () => listening.abort();
  }, [isExplaining]);
  return [isExplaining, setExplaining] as const;
}

/** After a shortcut, React Aria's own waits for transitions to end, and so misses a quick Enter. */
function useAutoFocus(autoFocus = false) {
  const button = useRef<HTMLButtonElement>(null);
  const [isWanted] = useState(autoFocus);
  useEffect(() => {
    if (isWanted) button.current!.focus({ preventScroll: true });
  }, [isWanted]);
  return button;
}

export function Button({
  variant = 'secondary',
  size = 'md',
  icon: Icon,
  whyNot,
  tip,
  selected,
  className,
  children,
  type,
  onPress,
  autoFocus,
  ref,
  ...rest
}: ButtonProps) {
  const button = useAutoFocus(autoFocus);
  useImperativeHandle(ref, () => button.current!, [button]);
  const [isExplaining, setExplaining] = useExplaining();
  const isLoneIcon = children === undefined;
  const explanation = whyNot || tip || (isLoneIcon ? rest['aria-label'] : undefined);
  // A tooltip that never opened is never told to close, and would pop up once it had words.
  if (isExplaining && !explanation) setExplaining(false);
  const look =
    variant === 'bare'
      ? styles.bare
      : classes(styles.button, styles[variant], styles[size], isLoneIcon && styles.square);

  return (
    <TooltipTrigger
      isOpen={isExplaining}
      onOpenChange={setExplaining}
      delay={whyNot ? 150 : 500}
      closeDelay={0}
      shouldCloseOnPress={!whyNot}
    >
      <AriaButton
        {...rest}
        ref={button}
        className={classes(look, className)}
        type={whyNot ? 'button' : type}
        aria-disabled={whyNot ? true : undefined}
        aria-pressed={selected}
        onPress={whyNot ? () => setExplaining(true) : onPress}
      >
        {Icon && <Icon size={ICON_SIZE[size]} aria-hidden />}
        {children}
      </AriaButton>
      <Tooltip className={styles.tooltip} offset={8}>
        {/* It lies outside every landmark, where only a status message belongs. */}
        <span role="status">{explanation}</span>
      </Tooltip>
    </TooltipTrigger>
  );
}
