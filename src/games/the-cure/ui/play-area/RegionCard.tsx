import { Button, DiseaseShape, toast } from '../../../../ui';
import { pointable } from '../../../../ui/team';
import { percent } from '../../../../ui/team/chance';
import {
  COLORS,
  colorsLandingIn,
  landingChances,
  REGION_LIMIT,
  type Color,
  type Region,
} from '../../rules';
import { SYMBOLS } from '../art/drawings';
import { Icon } from '../art/Icon';
import { Pawn } from '../Pawn';
import { useBoard } from '../context';
import { regionSubject } from '../team/subjects';
import { Coast } from './Coast';
import { Marks } from './Marks';
import { RegionOdds } from './Odds';
import { Pile } from './Pile';
import styles from './RegionCard.module.css';

/** One color's three places in a region, and the chance that a drawn die joins them. */
function Lane({ region, color, isHere }: { region: Region; color: Color; isHere: boolean }) {
  const { scene, aim, say } = useBoard();
  const count = scene.regions[region][color];
  const chance = percent(landingChances(scene, region)[color]);
  const isFull = count >= REGION_LIMIT;
  const summary = say('board.lane', { count, color, chance, context: isFull ? 'full' : undefined });
  const contents = (
    <>
      <span className={styles.slots} data-color={color}>
        <Pile place={region} color={color} />
        {Array.from({ length: REGION_LIMIT - count }, (_, slot) => (
          <span key={slot} className={styles.slot}>
            {count === 0 && slot === 0 && <DiseaseShape color={color} hollow />}
          </span>
        ))}
      </span>
      <span className={styles.chance}>
        {isFull && <Icon drawing={SYMBOLS.outbreak} size={14} />}
        {say('board.percent', { chance })}
      </span>
    </>
  );
  const look = { className: styles.lane, 'data-full': isFull || undefined };
  if (!isHere || count === 0) {
    return (
      <span {...look} role="img" aria-label={summary}>
        {contents}
      </span>
    );
  }
  const { move, ...treat } = aim({ name: 'treat', color, from: 'region' });
  const label = `${say('board.treatHere', { color })} ${summary}`;
  return (
    <Button variant="bare" {...look} {...treat} aria-label={label} tip={label}>
      {contents}
      {move && (
        <span className={styles.verb}>
          <Icon drawing={SYMBOLS.treat} size={15} />
        </span>
      )}
    </Button>
  );
}

export function RegionCard({ region }: { region: Region }) {
  const { scene, viewer, fact, odds, catchingUp, team, aim, say, t, words } = useBoard();
  const isHere = viewer !== null && scene.players[viewer].region === region;
  const colors = COLORS.filter(
    (color) => colorsLandingIn(region).includes(color) || scene.regions[region][color] > 0,
  );
  const { move, whyNot, onPress, ...lit } = aim({ name: 'travel', to: region });
  const means = move?.name as 'fly' | 'sail' | 'helicopter' | undefined;
  const isBursting = fact?.type === 'outbreak' && fact.from === region;
  const subject = regionSubject(region);
  // A press asks only where it cannot have been meant as a journey.
  const asks = team.canSpeak && !move && !catchingUp && (isHere || scene.current !== viewer);
  const press = asks ? () => team.open(subject) : whyNot ? () => toast(whyNot) : onPress;

  return (
    <section
      className={styles.region}
      aria-label={words.place(region)}
      data-spot={region}
      data-seat={isHere ? viewer : undefined}
      data-odds={odds ? '' : undefined}
      {...pointable(subject)}
      data-bursting={isBursting || undefined}
    >
      <Coast region={region} />
      <h2>
        <b>{region}</b>
        <span>{words.place(region)}</span>
      </h2>
      {/* Pawns lie above the region's button, to be pointed at, and pass a plain press on to it. */}
      <div className={styles.company} data-tappable onClick={viewer === null ? undefined : press}>
        {scene.players.map(
          (player, pawn) => player.region === region && <Pawn key={pawn} seat={pawn} labeled />,
        )}
        <Marks place={region} />
      </div>
      <div className={styles.lanes}>
        {colors.map((color) => (
          <Lane key={color} region={region} color={color} isHere={isHere} />
        ))}
      </div>
      <RegionOdds region={region} />
      {/* This button covers the region, so a tooltip would follow the pointer all over the board. */}
      {viewer !== null && (
        <Button
          variant="bare"
          className={styles.travel}
          aria-label={
            asks
              ? t('ui:team.askAbout', { subject: words.place(region) })
              : say(`board.travelTo.${means ?? 'none'}`, { region })
          }
          excludeFromTabOrder={!means}
          data-open={means}
          {...lit}
          data-asks={asks || undefined}
          onPress={press}
        >
          {means !== undefined && (
            <span>
              <Icon drawing={SYMBOLS[means]} size={15} />
              {say(`face.${means}.name`)}
            </span>
          )}
        </Button>
      )}
    </section>
  );
}
