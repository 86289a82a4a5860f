import { SkipForward } from 'lucide-react';
import { Button, type Playback } from '../../../../ui';
import type { Fact } from '../../rules';
import { Chip } from '../pieces';
import { useTable } from '../table';
import { iconOf, toneOf } from './FactLog';
import styles from './Narration.module.css';

/** What the diseases did after the latest draw. */
function Recap({ shown }: { shown: Fact[] }) {
  const { t } = useTable();
  const since = shown.slice(shown.findLastIndex(({ type }) => type === 'drew') + 1);
  const citiesOf = (type: Fact['type']) =>
    since.flatMap((fact) => (fact.type === type && 'city' in fact && fact.city ? [fact.city] : []));
  const groups = (['epidemic', 'infectionCard', 'outbreak'] as const).filter(
    (type) => citiesOf(type).length > 0,
  );
  return (
    groups.length > 0 && (
      <div className={styles.recap} data-testid="recap">
        {groups.map((type) => (
          <p key={type} data-type={type}>
            {t(`board.recap.${type}`)}
            {citiesOf(type).map((city, index) => (
              <Chip key={index} card={city} />
            ))}
          </p>
        ))}
      </div>
    )
  );
}

/** Says over the map what is being played back. The log says it to screen readers. */
export function Narration({
  playback: { current, shown, pending, skip },
}: {
  playback: Playback<Fact>;
}) {
  const { t, words, viewer } = useTable();
  const ownStep = current?.type === 'moved' && current.seat === viewer;
  if (!current || ownStep) return <Recap shown={shown} />;
  // Cubes land too fast to read about, so the sentence stays with what caused them.
  const headline = shown.findLast(({ type }) => type !== 'cubes') ?? current;
  return (
    <div className={styles.narration} data-tone={toneOf(headline)} data-testid="narration">
      {pending.length > 0 && (
        <Button size="sm" icon={SkipForward} onPress={skip}>
          {t('board.skip')}
        </Button>
      )}
      <p aria-hidden>
        {iconOf(headline, 20)}
        {words.fact(headline)}
      </p>
    </div>
  );
}
