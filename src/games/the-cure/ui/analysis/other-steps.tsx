// The steps for the events, the markers and the turn.
import { DiseaseShape, toggled } from '../../../../ui';
import { CountChoice, Form, SeatChoice, Stepper, Toggles } from '../../../../ui/setup';
import { COLORS, EVENT, facesOf, FATAL_OUTBREAK, numbersOf, setOf, TRACK } from '../../rules';
import styles from './analysis.module.css';
import { useSetup } from './context';
import { toggleEvent } from './edits';

export function Events() {
  const { setup, t, words, edit } = useSetup();
  const { position } = setup;
  const { events } = setOf();
  const lasting = events.flatMap((event) =>
    Object.entries(EVENT[event].fields ?? {}).flatMap(([key, { schema }]) =>
      schema ? { event, key, isOn: Reflect.get(position, key) } : [],
    ),
  );
  return (
    <Form>
      <Toggles
        label={t('the-cure/analysis:faceUp')}
        items={events}
        chosen={position.events}
        render={words.event}
        onToggle={(event) => edit((draft) => toggleEvent(draft, event, 'events'))}
      />
      <Toggles
        label={t('the-cure/analysis:bought')}
        items={events}
        chosen={position.eventDeck}
        render={(event) => (
          <>
            <span className={styles.order}>{position.eventDeck.indexOf(event) + 1 || ''}</span>{' '}
            {words.event(event)}
          </>
        )}
        onToggle={(event) => edit((draft) => toggleEvent(draft, event, 'eventDeck'))}
      />
      <Toggles
        label={t('analysis:inForce')}
        items={lasting}
        chosen={lasting.filter(({ isOn }) => isOn)}
        render={({ event }) => words.event(event)}
        onToggle={({ key, isOn }) => edit((draft) => Reflect.set(draft, key, !isOn))}
      />
    </Form>
  );
}

export function Progress() {
  const { setup, t, nameOf, edit } = useSetup();
  const { position } = setup;
  return (
    <Form>
      <CountChoice
        label={t('board.track.title')}
        help={t('the-cure/analysis:beforeRoll')}
        most={TRACK.end - 1}
        value={position.track}
        onChange={(space) => edit((draft) => (draft.track = space))}
      />
      <CountChoice
        label={t('analysis:outbreaks')}
        most={FATAL_OUTBREAK - 1}
        value={position.outbreaks}
        onChange={(count) => edit((draft) => (draft.outbreaks = count))}
      />
      <Toggles
        label={t('analysis:cured')}
        items={COLORS}
        chosen={position.cured}
        render={(color) => (
          <>
            <DiseaseShape color={color} /> {t(`color.${color}`)}
          </>
        )}
        onToggle={(color) => edit((draft) => (draft.cured = toggled(draft.cured, color)))}
      />
      <SeatChoice
        label={t('analysis:whoseTurn')}
        value={position.current}
        onChange={(seat) => edit((draft) => (draft.current = seat))}
      />
      {position.players.map(
        (player, seat) =>
          (facesOf(player.role).includes('helicopter') || player.helicopters > 0) && (
            <Stepper
              key={seat}
              label={t('the-cure/analysis:helicopters', { name: nameOf(seat) })}
              value={player.helicopters}
              most={numbersOf(player).dice}
              onChange={(count) => edit(({ players }) => (players[seat].helicopters = count))}
            />
          ),
      )}
    </Form>
  );
}
