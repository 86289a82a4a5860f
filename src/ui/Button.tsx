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
  /** A tooltip for while the button is available. A lone icon shows its `aria-label`. */
  tip?: string;
  /** Makes the button a toggle. */
  selected?: boolean;
  className?: string;
  children?: ReactNode;
  ref?: Ref<HTMLButtonElement>;
}

const ICON_SIZE = { sm: 15, md: 18, lg: 20 };

/** A tap or a shortcut opens a tooltip with no hover or focus to end, so the next input ends it. */
function useTooltipOpen() {
  const [isTooltipOpen, setTooltipOpen] = useState(false);
  useEffect(() => {
    if (!isTooltipOpen) return;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener('pointerdown', () => setTooltipOpen(false), options);
    addEventListener('keydown', () => setTooltipOpen(false), options);
    return () => listening.abort();
  }, [isTooltipOpen]);
  return [isTooltipOpen, setTooltipOpen] as const;
}

/** After a shortcut, React Aria's `autoFocus` waits for transitions, and misses a quick Enter. */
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
  const [isTooltipOpen, setTooltipOpen] = useTooltipOpen();
  const isLoneIcon = children === undefined;
  const explanation = whyNot || tip || (isLoneIcon ? rest['aria-label'] : undefined);
  // A tooltip that never opened is never told to close, and would pop up once it had words.
  if (isTooltipOpen && !explanation) setTooltipOpen(false);
  const variantClass =
    variant === 'bare'
      ? styles.bare
      : classes(styles.button, styles[variant], styles[size], isLoneIcon && styles.square);

  return (
    <TooltipTrigger
      isOpen={isTooltipOpen}
      onOpenChange={setTooltipOpen}
      delay={whyNot ? 150 : 500}
      closeDelay={0}
      shouldCloseOnPress={!whyNot}
    >
      <AriaButton
        {...rest}
        ref={button}
        className={classes(variantClass, className)}
        type={whyNot ? 'button' : type}
        aria-disabled={whyNot ? true : undefined}
        aria-pressed={selected}
        onPress={whyNot ? () => setTooltipOpen(true) : onPress}
      >
        {Icon && <Icon size={ICON_SIZE[size]} aria-hidden />}
        {children}
      </AriaButton>
      <Tooltip className={styles.tooltip} offset={8}>
        {/* The tooltip lies outside every landmark, where only a status message belongs. */}
        <span role="status">{explanation}</span>
      </Tooltip>
    </TooltipTrigger>
  );
}
