import { Check, Gauge, Layers, Moon, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { DiseaseShape, useCompact } from '../../../../ui';
import {
  CARDS_PER_DRAW,
  colorsOf,
  cubeSupply,
  EVENT,
  eventsInForce,
  FATAL_OUTBREAK,
  infectionRate,
  numbersOf,
  playerCardsLeft,
  setOf,
  type Color,
} from '../../rules';
import { Pawn } from '../pieces';
import { Sign } from '../symbols';
import { useBoard, type BoardState } from '../context';
import { Aids } from './Aids';
import { Effects } from './Effects';
import styles from './StatusBar.module.css';

/** As a share of a color's cubes. */
const FEW_CUBES = 1 / 4;
const FEW_TURNS = 3;
const FEW_OUTBREAKS = 2;

function Pips({ filled, of, className }: { filled: number; of: number; className: string }) {
  return (
    <span className={className} aria-hidden>
      {Array.from({ length: of }, (_, index) => (
        <i key={index} data-filled={index < filled || undefined} />
      ))}
    </span>
  );
}

function waitingText({ t, scene, view, viewer, nameOf, catchingUp, isShared }: BoardState): string {
  if (scene.result) return t(scene.result.won ? 'board.status.won' : 'board.status.lost');
  const acting = catchingUp ? scene.actionsLeft > 0 : view.step === 'actions';
  if (acting) return t('board.status.actions', { count: scene.actionsLeft });
  if (catchingUp) return t('board.status.playing');
  if (view.waitingFor.length === 0) return t('board.status.paused');
  const you = !isShared && viewer !== null && view.waitingFor.includes(viewer);
  return t(`board.status.waiting.${view.step}`, {
    context: you ? 'you' : undefined,
    names: t('list', { items: view.waitingFor.map(nameOf) }),
  });
}

function Turn() {
  const board = useBoard();
  const { t, scene, viewer, nameOf, isShared } = board;
  const own = !isShared && scene.current === viewer;
  const title = own
    ? t('board.status.yourTurn')
    : t('board.status.turnOf', { name: nameOf(scene.current) });
  return (
    <div className={styles.turn} data-seat={scene.current} data-testid="turn">
      <Pawn seat={scene.current} size={34} />
      <div>
        <h2>
          <span>{scene.result ? t('board.status.over') : title}</span>
          {!scene.result && (
            <Pips
              filled={scene.actionsLeft}
              of={Math.max(scene.actionsLeft, numbersOf(scene.players[scene.current]).actions)}
              className={styles.actions}
            />
          )}
        </h2>
        <p>{waitingText(board)}</p>
      </div>
    </div>
  );
}

interface MeterProps {
  name: string;
  /** Stands in for the label where there is no room for it. */
  icon?: ReactNode;
  alarming?: boolean;
  children: ReactNode;
}

function Meter({ name, icon, alarming, children }: MeterProps) {
  const { t, scene } = useBoard();
  const context = scene.rules.mutation ? 'mutation' : undefined;
  return (
    <div
      className={styles.meter}
      title={t(`board.meter.${name}.help`, { context })}
      data-alarming={alarming || undefined}
      data-testid={name}
    >
      <dt>
        {icon}
        <span>{t(`board.meter.${name}.label`)}</span>
      </dt>
      <dd>{children}</dd>
    </div>
  );
}

function Disease({ color }: { color: Color }) {
  const { t, scene } = useBoard();
  const count = cubeSupply(scene, color);
  const cure = scene.cures[color];
  const label = t(`board.meter.disease.${cure ?? 'uncured'}`, {
    count,
    color: t(`color.${color}`),
  });
  return (
    <span
      className={styles.disease}
      role="img"
      aria-label={label}
      title={label}
      data-color={color}
      data-cure={cure}
      data-alarming={count <= FEW_CUBES * setOf(scene.rules).cubes[color] || undefined}
    >
      <DiseaseShape color={color} size={13} />
      {count}
      <span className={styles.cure}>
        {cure === 'cured' && <Check size={11} strokeWidth={4} />}
        {cure === 'eradicated' && <Sparkles size={11} strokeWidth={3} />}
      </span>
    </span>
  );
}

export function StatusBar() {
  const { t, scene, openRules } = useBoard();
  const isCompact = useCompact();
  const cardsLeft = playerCardsLeft(scene);
  const epidemics = scene.playerPiles.reduce(
    (sum, pile) => sum + pile.epidemics,
    scene.epidemics + scene.epidemicsPending,
  );
  return (
    <>
      <Turn />
      {isCompact && <Aids />}
      {/* A finger cannot hover, and a phone shows no labels, so a tap opens their key. */}
      <dl
        className={styles.meters}
        data-tappable={isCompact || undefined}
        onClick={isCompact ? () => openRules('signs') : undefined}
      >
        <Meter name="diseases">
          {colorsOf(scene).map((color) => (
            <Disease key={color} color={color} />
          ))}
        </Meter>
        <Meter
          name="outbreaks"
          icon={<Sign name="outbreak" size={14} />}
          alarming={FATAL_OUTBREAK - scene.outbreaks <= FEW_OUTBREAKS}
        >
          {scene.outbreaks}
          <small>/{FATAL_OUTBREAK}</small>
          <Pips filled={scene.outbreaks} of={FATAL_OUTBREAK} className={styles.outbreaks} />
        </Meter>
        <Meter name="epidemics" icon={<Sign name="epidemic" size={14} />}>
          {scene.epidemics}
          <small>/{epidemics}</small>
        </Meter>
        <Meter name="rate" icon={<Gauge size={14} aria-hidden />}>
          {infectionRate(scene)}
          {eventsInForce(scene).some((card) => EVENT[card].skipsInfection) && (
            <small className={styles.quiet}>
              <Moon size={13} aria-hidden /> {t('board.meter.rate.quiet')}
            </small>
          )}
        </Meter>
        <Meter
          name="cards"
          icon={<Layers size={14} aria-hidden />}
          alarming={cardsLeft <= FEW_TURNS * CARDS_PER_DRAW}
        >
          {cardsLeft}
        </Meter>
      </dl>
      <Effects />
    </>
  );
}
