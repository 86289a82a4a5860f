import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { RulesProps } from '../../../../ui';
import { Entries } from '../../../../ui/reference/Entries';
import { Reference } from '../../../../ui/reference/Reference';
import { percent } from '../../../../ui/team/chance';
import {
  COLORS,
  cureChance,
  EVENT,
  EVENTS,
  FACES,
  INFECTION_FACES,
  numbersOf,
  ROLES,
  TRACK,
  usesOf,
  type TheCure,
} from '../../rules';
import { InfectionDie, RoleFaces } from '../art/Dice';
import { EVENT_DRAWINGS } from '../art/drawings';
import { Icon } from '../art/Icon';
import RoleSymbol from '../art/RoleSymbol';
import { FaceList } from '../RoleGuide';
import styles from './Rules.module.css';
import { topicAt, TOPICS } from './topics';

const SAMPLE_COUNTS = [3, 4, 5, 6];

/** The first cell of each row is its heading. */
function DataTable({ head, rows }: { head: string[]; rows: ReactNode[][] }) {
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

export default function Rules({ topic, at }: RulesProps<TheCure>) {
  const { t } = useTranslation('the-cure');
  const { t: own } = useTranslation('the-cure/reference');
  const head = (...columns: string[]) => columns.map((column) => own(`column.${column}`));
  const figures = {
    table: (
      <DataTable
        head={head('disease', 'faces')}
        rows={COLORS.map((color) => [
          t(`color.${color}`),
          <span className={styles.inline} role="img" aria-label={INFECTION_FACES[color].join(', ')}>
            {INFECTION_FACES[color].map((pips, side) => (
              <InfectionDie key={side} color={color} pips={pips} />
            ))}
          </span>,
        ])}
      />
    ),
    act: <FaceList faces={FACES.filter((face) => usesOf(face).length < 2)} />,
    cure: (
      <DataTable
        head={[
          ...head('disease'),
          ...SAMPLE_COUNTS.map((count) => own('column.samples', { count })),
        ]}
        rows={COLORS.map((color) => [
          t(`color.${color}`),
          ...SAMPLE_COUNTS.map((count) =>
            own('percent', { chance: percent(cureChance(color, count)) }),
          ),
        ])}
      />
    ),
    epidemics: (
      <DataTable
        head={head('spaces', 'rate', 'epidemics')}
        rows={TRACK.rates.map(({ from, rate }, index) => {
          const until = TRACK.rates[index + 1]?.from ?? TRACK.end;
          const items = TRACK.epidemics
            .filter((space) => space >= from && space < until)
            .map(String);
          return [own('range', { from, to: until - 1 }), rate, items.join(', ')];
        })}
      />
    ),
    roles: (
      <Entries
        entries={ROLES.map((role) => ({
          sign: <RoleSymbol role={role} size={20} />,
          name: t(`role.${role}.name`),
          text: (
            <>
              <span className={styles.inline}>
                {numbersOf({ role }).dice} × <RoleFaces role={role} />
              </span>
              {t(`role.${role}.power`)}
            </>
          ),
          finePrint: own(`role.${role}`),
        }))}
      />
    ),
    events: (
      <Entries
        entries={EVENTS.map((event) => ({
          sign: <Icon drawing={EVENT_DRAWINGS[event]} size={20} />,
          name: t(`event.${event}.name`),
          text: t(`event.${event}.effect`),
          finePrint: own('cost', { count: EVENT[event].price }),
        }))}
      />
    ),
  };
  return (
    <Reference
      game="the-cure"
      topics={TOPICS}
      opening={topic ?? (at && topicAt(at))}
      figures={figures}
      values={{ end: TRACK.end, ...TRACK.start }}
    />
  );
}
