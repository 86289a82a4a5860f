import type { ReactNode } from 'react';
import { Button, spotlit, TapShield } from '../../../../ui';
import { Justification } from '../../../../ui/team';
import { isEvent, whyEventUnplayable } from '../../rules';
import { pickUp } from '../logic/offers';
import { listInputOf } from '../logic/picker';
import { asksForPawn } from '../logic/selection';
import { promptOf } from '../questions';
import { useSeat } from '../context';
import styles from './Dock.module.css';
import { ListPicker } from './ListPicker';
import { PawnPicker } from './PawnPicker';

export function Prompt({
  name,
  text,
  children,
}: {
  name: string;
  text: ReactNode;
  children?: ReactNode;
}) {
  return (
    <div className={styles.prompt} data-prompt={name}>
      <p>{text}</p>
      {children}
    </div>
  );
}

interface Asking {
  text: string;
  /** The button that asks for a hint, where the table allows hints. */
  hint?: ReactNode;
}

export function ToolPrompt({ text }: Asking) {
  const { t, view, selection, dispatch, showsList } = useSeat();
  const { tool } = selection;
  return (
    <Prompt name={promptOf(tool)} text={text}>
      {asksForPawn(tool) && (
        <PawnPicker label={t('board.prompt.whose')} pawns={[...view.players.keys()]} />
      )}
      {tool.kind === 'pick' && listInputOf(tool.partial) && <ListPicker partial={tool.partial} />}
      {!showsList && (
        <Button
          size="sm"
          data-shortcut="g"
          onPress={() => dispatch({ type: 'dialog', dialog: 'travel' })}
        >
          {t('board.prompt.fromList')}
        </Button>
      )}
      <Button size="sm" onPress={() => dispatch({ type: 'cancel' })}>
        {t('board.cancel')}
      </Button>
    </Prompt>
  );
}

export function DiscardPrompt({ text, hint }: Asking) {
  const { t, view, seat, words, selection, dispatch, playOrWarn, explain, pointer } = useSeat();
  const { card } = selection;
  return (
    <Prompt name="discard" text={text}>
      {hint}
      {card && isEvent(card) && (
        <Button
          size="sm"
          whyNot={explain(whyEventUnplayable(view, seat, card))}
          onPress={() => dispatch(pickUp(view, seat, seat, card))}
        >
          {t('board.prompt.playInstead')}
        </Button>
      )}
      <Button
        size="sm"
        variant="primary"
        data-shortcut="y"
        {...spotlit(pointer.button === 'discard')}
        whyNot={card ? null : t('board.prompt.chooseCard')}
        onPress={() => playOrWarn({ name: 'discard', card: card! })}
      >
        {card
          ? t('board.prompt.discardCard', { card: words.card(card) })
          : t('board.prompt.discardNone')}
      </Button>
    </Prompt>
  );
}

export function WindowPrompt({ text, hint }: Asking) {
  const { t, view, seat, dispatch, playOrWarn, pointer, isGuided, isSlow } = useSeat();
  return (
    <Prompt name="window" text={text}>
      {/* Continue appears where End turn was. */}
      {view.current === seat && <TapShield />}
      {hint}
      {!isGuided && view.step !== 'afterCure' && (
        <Button
          size="sm"
          variant="quiet"
          onPress={() => dispatch({ type: 'dialog', dialog: 'settings' })}
        >
          {t(isSlow ? 'board.orders.title' : 'board.prompt.whenToStop')}
        </Button>
      )}
      <Button
        size="sm"
        variant="primary"
        data-shortcut="p"
        {...spotlit(pointer.button === 'pass')}
        onPress={() => playOrWarn({ name: 'pass' })}
      >
        {t('board.prompt.pass')}
      </Button>
    </Prompt>
  );
}

export function RequestPrompt({ text }: Asking) {
  const { t, play } = useSeat();
  return (
    <Prompt name="request" text={text}>
      <Button size="sm" onPress={() => play({ name: 'withdraw' })}>
        {t('board.prompt.consent.withdraw')}
      </Button>
    </Prompt>
  );
}

export function ConsentPrompt({ text }: Asking) {
  const { t, me, playOrWarn, whyNot, pointer } = useSeat();
  // The request may be for a card that the player does not hold.
  const whyNotAllow = whyNot({ name: 'accept' });
  return (
    <Prompt
      name="consent"
      text={
        <>
          {text} <Justification />
        </>
      }
    >
      <Button
        size="sm"
        data-shortcut="n"
        {...spotlit(pointer.button === 'decline')}
        onPress={() => playOrWarn({ name: 'decline' })}
      >
        {t('board.prompt.consent.decline')}
      </Button>
      {!me.trusting && (
        <Button
          size="sm"
          tip={t('board.prompt.consent.alwaysTip')}
          whyNot={whyNotAllow}
          onPress={() => playOrWarn({ name: 'trust', trusting: true }, { name: 'accept' })}
        >
          {t('board.prompt.consent.always')}
        </Button>
      )}
      <Button
        size="sm"
        variant="primary"
        data-shortcut="y"
        {...spotlit(pointer.button === 'accept')}
        whyNot={whyNotAllow}
        onPress={() => playOrWarn({ name: 'accept' })}
      >
        {t('board.prompt.consent.accept')}
      </Button>
    </Prompt>
  );
}
