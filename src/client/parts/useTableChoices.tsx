import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Choice, type GameUi } from '../../ui';
import { SettingChoice } from './SettingChoice';
import { seatCounts, settingsOf } from './settings';

/** The size and settings of a new table, and the fields in which they are chosen. */
export function useTableChoices(game: GameUi) {
  const { t } = useTranslation();
  const settings = settingsOf(game);
  const [numPlayers, setNumPlayers] = useState(game.seats.min);
  const [setupData, setSetupData] = useState(() =>
    Object.fromEntries(settings.map((setting) => [setting.key, setting.default])),
  );
  const fields = (
    <>
      <Choice
        label={t('newTable.players')}
        help={t('newTable.playersHelp')}
        options={seatCounts(game).map((value) => ({ value, label: value }))}
        value={numPlayers}
        onChange={setNumPlayers}
      />
      {settings.map((setting) => (
        <SettingChoice
          key={setting.key}
          setting={setting}
          value={setupData[setting.key]}
          onChange={(value) => setSetupData({ ...setupData, [setting.key]: value })}
        />
      ))}
    </>
  );
  return { chosen: { numPlayers, setupData }, fields };
}
