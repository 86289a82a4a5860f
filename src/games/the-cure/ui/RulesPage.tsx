import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { COLORS } from '../../core/types';
import {
  cureChance,
  EVENT,
  EVENTS,
  FACES,
  INFECTION_FACES,
  ROLE_DICE,
  ROLES,
  TRACK,
  usesOf,
} from '../rules';
import { InfectionDie, RoleFaces } from './art/Dice';
import { EVENT_DRAWINGS } from './art/drawings';
import { Icon } from './art/Icon';
import RoleSymbol from './art/RoleSymbol';
import styles from './Guide.module.css';
import { percent } from './logic/percent';
import { FaceList } from './RoleGuide';

const SAMPLE_COUNTS = [3, 4, 5, 6];

function Topic({ id, children }: { id: string; children?: ReactNode }) {
  const { t } = useTranslation('the-cure');
  const paragraphs = t(`guide.${id}.text`, {
    returnObjects: true,
    replace: { end: TRACK.end, ...TRACK.start },
  }) as string[];
  return (
    <section id={id}>
      <h2>{t(`guide.${id}.title`)}</h2>
      {paragraphs.map((text) => (
        <p key={text}>{text}</p>
      ))}
      {children}
    </section>
  );
}

/** The first cell of each row is its heading. */
function Table({ head, rows }: { head: string[]; rows: ReactNode[][] }) {
  return (
    <div className={styles.table} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {head.map((title) => (
              <th key={title} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells], row) => (
            <tr key={row}>
              <th scope="row">
                <span className={styles.inline}>{name}</span>
              </th>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export default function RulesPage() {
  const { t } = useTranslation('the-cure');
  const head = (...columns: string[]) => columns.map((column) => t(`guide.column.${column}`));
  return (
    <>
      <Topic id="goal" />
      <Topic id="table">
        <Table
          head={head('disease', 'faces')}
          rows={COLORS.map((color) => [
            t(`color.${color}`),
            <span
              className={styles.inline}
              role="img"
              aria-label={INFECTION_FACES[color].join(', ')}
            >
              {INFECTION_FACES[color].map((pips, side) => (
                <InfectionDie key={side} color={color} pips={pips} />
              ))}
            </span>,
          ])}
        />
      </Topic>
      <Topic id="act">
        <FaceList faces={FACES.filter((face) => usesOf(face).length < 2)} />
      </Topic>
      <Topic id="give" />
      <Topic id="cure">
        <Table
          head={[
            ...head('disease'),
            ...SAMPLE_COUNTS.map((count) => t('guide.column.samples', { count })),
          ]}
          rows={COLORS.map((color) => [
            t(`color.${color}`),
            ...SAMPLE_COUNTS.map((count) =>
              t('board.percent', { chance: percent(cureChance(color, count)) }),
            ),
          ])}
        />
      </Topic>
      <Topic id="infect" />
      <Topic id="outbreaks" />
      <Topic id="epidemics">
        <Table
          head={head('spaces', 'rate', 'epidemics')}
          rows={TRACK.rates.map(({ from, rate }, index) => {
            const until = TRACK.rates[index + 1]?.from ?? TRACK.end;
            const items = TRACK.epidemics
              .filter((space) => space >= from && space < until)
              .map(String);
            return [t('guide.range', { from, to: until - 1 }), rate, items.join(', ')];
          })}
        />
      </Topic>
      <Topic id="roles">
        <Table
          head={head('role', 'dice', 'faces', 'power')}
          rows={ROLES.map((role) => [
            <>
              <RoleSymbol role={role} />
              {t(`role.${role}.name`)}
            </>,
            ROLE_DICE[role].count,
            <RoleFaces role={role} />,
            t(`role.${role}.power`),
          ])}
        />
      </Topic>
      <Topic id="events">
        <Table
          head={head('event', 'cost', 'effect')}
          rows={EVENTS.map((event) => [
            <>
              <Icon drawing={EVENT_DRAWINGS[event]} />
              {t(`event.${event}.name`)}
            </>,
            EVENT[event].cost,
            t(`event.${event}.effect`),
          ])}
        />
      </Topic>
      <Topic id="sources" />
    </>
  );
}
