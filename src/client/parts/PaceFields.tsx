import { useTranslation } from 'react-i18next';
import { LIMITS } from '../../protocol';
import { SLOW_MINUTES } from '../../slow-protocol';
import { Choice, type GameUi, type TableChoices } from '../../ui';
import { sayDuration } from '../time';
import { AWAY_LIMIT, defaultsOf } from './settings';

const SLOW_LIMITS = [24 * 60, SLOW_MINUTES, LIMITS.awayMinutes];

interface PaceFieldsProps {
  game: GameUi;
  choices: TableChoices;
  onChange(choices: TableChoices): void;
}

/** Live or slow. The one choice brings the limit and the options that suit it. */
export function PaceFields({ game, choices, onChange }: PaceFieldsProps) {
  const { t } = useTranslation();
  const isSlow = choices.slow === true;
  const slowOptions = game.slow?.options ?? {};
  const liveOptions = Object.keys(slowOptions).map((key) => [key, defaultsOf(game)[key]]);
  const slow = { ...slowOptions, slow: true, awayMinutes: SLOW_MINUTES };
  const live = {
    ...Object.fromEntries(liveOptions),
    slow: undefined,
    awayMinutes: AWAY_LIMIT.default,
  };
  const limit = isSlow ? 'pace.limit' : 'option.awayMinutes';
  return (
    <>
      <Choice
        label={t('pace.label')}
        help={t(isSlow ? 'pace.slowHelp' : 'pace.liveHelp')}
        options={[
          { value: false, label: t('pace.live') },
          { value: true, label: t('pace.slow') },
        ]}
        value={isSlow}
        onChange={(toSlow) => onChange({ ...choices, ...(toSlow ? slow : live) })}
      />
      <Choice
        label={t(`${limit}.label`)}
        help={t(`${limit}.help`)}
        options={(isSlow ? SLOW_LIMITS : AWAY_LIMIT.values).map((value) => ({
          value,
          label: sayDuration(value * 60_000, 'short'),
        }))}
        value={choices.awayMinutes}
        onChange={(awayMinutes) => onChange({ ...choices, awayMinutes })}
      />
    </>
  );
}
