import { Choice, DiseaseShape, toggled } from '../../../../ui';
import { CountChoice, Form, SeatChoice, Stepper, Toggles } from '../../../../ui/setup';
import type { Seat } from '../../../core';
import {
  CITY_COLORS,
  FATAL_OUTBREAK,
  isEvent,
  MOST_ACTIONS,
  numbersOf,
  setOf,
  specimensOf,
  type Color,
} from '../../rules';
import { useSetup } from './context';
import { fieldsOf, isDrawn, keepsSpecimens, passTurn, toggleDrawn } from './edits';

const MOST_CUBES = 24;

function ColorName({ color }: { color: Color }) {
  const { t } = useSetup();
  return (
    <>
      <DiseaseShape color={color} /> {t(`color.${color}`)}
    </>
  );
}

/** The cards' own fields. One that is no switch holds a seat, or a list of seats. */
function Effects() {
  const { setup, t, words, nameOf, edit } = useSetup();
  const { position, rules } = setup;
  const { role } = position.players[position.current];
  const valueOf = (key: string): unknown => Reflect.get(position, key);
  const set = (key: string, value: unknown) => edit((draft) => Reflect.set(draft, key, value));

  const fields = [role, ...setOf(rules).events].flatMap((card) =>
    fieldsOf(card).flatMap(([key, initial]) => {
      if (isEvent(card)) return { key, initial, name: words.card(card) };
      const name = t('pandemic/analysis:powerUsed', { name: nameOf(position.current) });
      return key.startsWith('used') ? { key, initial, name } : [];
    }),
  );
  const switches = fields.filter(({ initial }) => initial === false);

  return (
    <>
      <Toggles
        label={t('analysis:inForce')}
        items={switches}
        chosen={switches.filter(({ key }) => valueOf(key))}
        render={({ name }) => name}
        onToggle={({ key }) => set(key, !valueOf(key))}
      />
      {fields
        .filter((field) => !switches.includes(field))
        .map(({ key, initial, name }) => {
          const seats = [valueOf(key) ?? []].flat() as Seat[];
          const single = (seat: Seat) => (seats.includes(seat) ? null : seat);
          return (
            <Toggles
              key={key}
              label={t(`pandemic/analysis:${initial ? 'forPawns' : 'playedInTurn'}`, { name })}
              items={[...position.players.keys()]}
              chosen={seats}
              render={nameOf}
              onToggle={(seat) => set(key, initial ? toggled(seats, seat) : single(seat))}
            />
          );
        })}
    </>
  );
}

function Challenges() {
  const { setup, t, words, edit } = useSetup();
  const { position, rules } = setup;
  const { strainCards, mutationCards } = setOf(rules);
  const cards = [...strainCards, ...mutationCards];
  return (
    <>
      <Toggles
        label={t('pandemic/analysis:drawn')}
        items={cards}
        chosen={cards.filter((card) => isDrawn(position, card))}
        render={(card) => words.card(card)}
        onToggle={(card) => edit((draft) => toggleDrawn(draft, card))}
      />
      {rules.strain && (
        <>
          <Choice
            label={t('pandemic/analysis:strain')}
            options={[
              { value: null, label: t('pandemic/analysis:noStrain') },
              ...CITY_COLORS.map((value) => ({ value, label: <ColorName color={value} /> })),
            ]}
            value={position.strain}
            onChange={(color) => edit((draft) => (draft.strain = color))}
          />
          <Stepper
            label={t('pandemic/analysis:lostCubes')}
            value={position.lostCubes}
            most={MOST_CUBES}
            onChange={(count) => edit((draft) => (draft.lostCubes = count))}
          />
        </>
      )}
    </>
  );
}

function Specimens({ seat }: { seat: Seat }) {
  const { setup, words, edit } = useSetup();
  const player = setup.position.players[seat];
  if (!keepsSpecimens(player.role) && !player.specimens) return null;
  return setOf(setup.rules).colors.map((color) => (
    <Stepper
      key={color}
      label={words.say('pandemic/analysis:specimens', { seat, color })}
      value={specimensOf(player, color)}
      most={MOST_CUBES}
      onChange={(count) =>
        edit(({ players }) => (players[seat].specimens = { ...player.specimens, [color]: count }))
      }
    />
  ));
}

/** The markers, the turn, and whatever is in force. */
export function Progress() {
  const { setup, t, edit } = useSetup();
  const { position, rules } = setup;
  const { colors } = setOf(rules);
  const { actions } = numbersOf(position.players[position.current]);
  return (
    <Form>
      <CountChoice
        label={t('pandemic/analysis:epidemics')}
        most={rules.epidemics}
        value={position.epidemics}
        onChange={(count) => edit((draft) => (draft.epidemics = count))}
      />
      <CountChoice
        label={t('analysis:outbreaks')}
        most={FATAL_OUTBREAK - 1}
        value={position.outbreaks}
        onChange={(count) => edit((draft) => (draft.outbreaks = count))}
      />
      <Toggles
        label={t('analysis:cured')}
        items={colors}
        chosen={colors.filter((color) => position.cures[color])}
        render={(color) => <ColorName color={color} />}
        onToggle={(color) =>
          edit(({ cures }) => (cures[color] ? delete cures[color] : (cures[color] = 'cured')))
        }
      />
      <SeatChoice
        label={t('analysis:whoseTurn')}
        value={position.current}
        onChange={(seat) => edit((draft) => passTurn(draft, seat))}
      />
      <CountChoice
        label={t('pandemic/analysis:actionsLeft')}
        most={rules.brink ? MOST_ACTIONS : actions}
        value={position.actionsLeft ?? actions}
        onChange={(count) => edit((draft) => (draft.actionsLeft = count))}
      />
      <Challenges />
      {position.players.map((_, seat) => (
        <Specimens key={seat} seat={seat} />
      ))}
      <Effects />
    </Form>
  );
}
