import { MessageCirclePlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../../ui';
import { marksAt, pointable, type Subject } from '../../../../ui/team';
import {
  colorsIn,
  diceAt,
  FATAL_OUTBREAK,
  nextRegion,
  rateAt,
  REGION_LIMIT,
  REGIONS,
  TRACK,
  type Place,
  type Region,
  type TheCure,
} from '../../rules';
import { InfectionDie } from '../art/Dice';
import { intentsInCenter, treatsIn, type Intent } from '../logic/intents';
import { sayAlarm, sayOdds } from '../play-area/Odds';
import { sayBiohazardsLeft } from '../play-area/Tracks';
import { useBoard } from '../context';
import { placeAt, regionSubject } from '../team/subjects';
import { IntentButton } from './IntentButton';
import styles from './List.module.css';

function Dice({ place }: { place: Place }) {
  const { view, say } = useBoard();
  const dice = diceAt(view, place);
  if (colorsIn(dice).length === 0) return <p>{say('listing.noDice')}</p>;
  return (
    <ul className={styles.dice}>
      {colorsIn(dice).map((color) => (
        <li key={color}>
          <InfectionDie color={color} />
          {say(
            typeof place === 'number' && dice[color] >= REGION_LIMIT
              ? 'listing.full'
              : 'board.dice',
            { count: dice[color], color },
          )}
        </li>
      ))}
    </ul>
  );
}

function Entry({
  title,
  place,
  intents = [],
  subject,
  children,
}: {
  title: string;
  place?: Place;
  intents?: Intent[];
  subject?: Subject<TheCure>;
  children: ReactNode;
}) {
  const { viewer, team, words, t } = useBoard();
  return (
    <li className={styles.entry} data-spot={place} {...(subject && pointable(subject))}>
      <h3>{title}</h3>
      {children}
      {viewer !== null && intents.length > 0 && (
        <div className={styles.buttons}>
          {intents.map((intent) => (
            <IntentButton key={JSON.stringify(intent)} intent={intent} />
          ))}
          {subject && team.canSpeak && (
            <Button
              icon={MessageCirclePlus}
              aria-label={t('ui:team.askAbout', { subject: words.place(place!) })}
              onPress={() => team.open(subject)}
            />
          )}
        </div>
      )}
    </li>
  );
}

function RegionEntry({ region }: { region: Region }) {
  const board = useBoard();
  const { view, viewer, seats, say } = board;
  const names = seats
    .filter((_, pawn) => view.players[pawn].region === region)
    .map(({ name }) => name);
  const isHere = viewer !== null && view.players[viewer].region === region;
  const odds = sayOdds(board, region);
  return (
    <Entry
      place={region}
      subject={regionSubject(region)}
      title={say('listing.region', {
        number: region,
        region,
        context: isHere ? 'here' : undefined,
      })}
      // The travel button stays after the journey, and so keeps the focus.
      intents={[{ name: 'travel', to: region }, ...(isHere ? treatsIn(view, region) : [])]}
    >
      <Dice place={region} />
      {names.length > 0 && <p>{say('listing.pawns', { names: say('list', { items: names }) })}</p>}
      {odds && <p>{odds}</p>}
      {marksAt(board.team.marks, placeAt(region)).map(({ seat, text }) => (
        <p key={text} className={styles.task} data-seat={seat}>
          {text}
        </p>
      ))}
      <p className={styles.aside}>{say('listing.spills', { to: nextRegion(region) })}</p>
    </Entry>
  );
}

/** Everything on the play area in words, with the same moves. */
export function ListBoard() {
  const board = useBoard();
  const { view, say } = board;
  const { track, outbreaks } = view;
  const alarm = sayAlarm(board);
  return (
    <div className={styles.scroller} role="group" aria-label={say('listing.title')} tabIndex={0}>
      <h2 className="sr-only">{say('listing.title')}</h2>
      <ul className={styles.entries}>
        <Entry title={say('board.track.title')}>
          <p>{say('board.track.label', { track, end: TRACK.end, rate: rateAt(track) })}</p>
          <p>{sayBiohazardsLeft(board)}</p>
          {alarm && <p>{alarm}</p>}
          <p>{say('listing.outbreaks', { outbreaks, most: FATAL_OUTBREAK })}</p>
        </Entry>
        {REGIONS.map((region) => (
          <RegionEntry key={region} region={region} />
        ))}
        <Entry place="center" title={say('board.center.title')} intents={intentsInCenter(view)}>
          <Dice place="center" />
        </Entry>
        {(['bag', 'cdc'] as const).map((place) => (
          <Entry key={place} place={place} title={say(`board.${place}.title`)}>
            <Dice place={place} />
          </Entry>
        ))}
      </ul>
    </div>
  );
}
