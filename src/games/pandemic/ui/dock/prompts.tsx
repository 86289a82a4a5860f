import type { ReactNode } from 'react';
import { Button } from '../../../../ui';
import { HAND_LIMIT, handSize, isEvent, whyEventUnplayable } from '../../rules';
import { pickUp } from '../logic/offers';
import { spotlit } from '../logic/pointers';
import { useSeat } from '../table';
import styles from './Dock.module.css';
import { PawnPicker } from './PawnPicker';

export function Prompt({
  name,
  text,
  children,
}: {
  name: string;
  text: string;
  children?: ReactNode;
}) {
  return (
    <div className={styles.prompt} data-prompt={name}>
      <p role="alert">{text}</p>
      {children}
    </div>
  );
}

export function ToolPrompt() {
  const { t, words, selection, choose } = useSeat();
  const { tool } = selection;
  const card = tool.kind === 'fare' ? words.card(tool.card) : undefined;
  return (
    <Prompt name={tool.kind} text={t(`board.prompt.${tool.kind}`, { card })}>
      {tool.kind === 'airlift' && <PawnPicker label={t('board.prompt.whose')} />}
      <Button size="sm" onPress={() => choose({ type: 'cancel' })}>
        {t('board.cancel')}
      </Button>
    </Prompt>
  );
}

export function DiscardPrompt() {
  const { t, latest, seat, me, words, selection, choose, send, explain, pointer } = useSeat();
  const { card } = selection;
  return (
    <Prompt
      name="discard"
      text={t('board.prompt.discard', { count: handSize(me) - HAND_LIMIT, limit: HAND_LIMIT })}
    >
      {card && isEvent(card) && (
        <Button
          size="sm"
          whyNot={explain(whyEventUnplayable(latest, seat, card))}
          onPress={() => choose(pickUp(latest, seat, seat, card))}
        >
          {t('board.prompt.playInstead')}
        </Button>
      )}
      <Button
        size="sm"
        variant="primary"
        {...spotlit(pointer.button === 'discard')}
        whyNot={card ? null : t('board.prompt.chooseCard')}
        onPress={() => send({ name: 'discard', card: card! })}
      >
        {card
          ? t('board.prompt.discardCard', { card: words.card(card) })
          : t('board.prompt.discardNone')}
      </Button>
    </Prompt>
  );
}

export function WindowPrompt() {
  const { t, latest, choose, send, pointer, guided } = useSeat();
  const context = latest.infectionsDone > 0 ? 'later' : undefined;
  return (
    <Prompt name="window" text={t(`board.prompt.${latest.step}`, { context })}>
      {!guided && (
        <Button
          size="sm"
          variant="quiet"
          onPress={() => choose({ type: 'dialog', dialog: 'settings' })}
        >
          {t('board.prompt.whenToStop')}
        </Button>
      )}
      <Button
        size="sm"
        variant="primary"
        {...spotlit(pointer.button === 'pass')}
        onPress={() => send({ name: 'pass' })}
      >
        {t('board.prompt.pass')}
      </Button>
    </Prompt>
  );
}

export function ConsentPrompt() {
  const { t, latest, me, words, nameOf, send, pointer } = useSeat();
  const { seat, move } = latest.request!;
  const passesCard = move.name === 'give' || move.name === 'take';
  const subject = passesCard ? move.card : 'to' in move ? move.to : me.city;
  const text = t(`board.prompt.consent.${passesCard ? move.name : 'pawn'}`, {
    name: nameOf(seat),
    subject: words.card(subject),
  });
  return (
    <Prompt name="consent" text={text}>
      <Button
        size="sm"
        {...spotlit(pointer.button === 'decline')}
        onPress={() => send({ name: 'decline' })}
      >
        {t('board.prompt.consent.decline')}
      </Button>
      {!me.trusting && (
        <Button
          size="sm"
          tip={t('board.prompt.consent.alwaysTip')}
          onPress={() => send({ name: 'trust', trusting: true }, { name: 'accept' })}
        >
          {t('board.prompt.consent.always')}
        </Button>
      )}
      <Button
        size="sm"
        variant="primary"
        {...spotlit(pointer.button === 'accept')}
        onPress={() => send({ name: 'accept' })}
      >
        {t('board.prompt.consent.accept')}
      </Button>
    </Prompt>
  );
}
