// The steps that put pieces on the board.
import { useState } from 'react';
import { Choice, DiseaseShape, toggled } from '../../../../ui';
import { SeatChoice } from '../../../../ui/setup';
import { CITIES, CITY, setOf, type Color } from '../../rules';
import styles from './analysis.module.css';
import { CardPicker } from './CardPicker';
import { useSetup } from './context';
import { addCube } from './edits';

export function Pawns() {
  const { setup, t, nameOf, edit } = useSetup();
  const { players } = setup.position;
  const [chosen, choose] = useState(0);
  const seat = chosen % players.length;
  const label = t('pandemic/analysis:ask.pawn', { name: nameOf(seat) });
  return (
    <CardPicker
      tools={<SeatChoice label={label} value={seat} onChange={choose} />}
      cards={CITIES}
      isChosen={(city) => players[seat].city === city}
      onPick={(city) => {
        edit((position) => (position.players[seat].city = city));
        choose(seat + 1);
      }}
      // Several pawns may stand in one city.
      repeats
    />
  );
}

export function Cubes() {
  const { setup, t, edit } = useSetup();
  const [color, setColor] = useState<Color | null>(null);
  const options = [
    { value: null, label: t('pandemic/analysis:ownColor') },
    ...setOf(setup.rules).colors.map((value) => ({
      value,
      label: <DiseaseShape color={value} size={18} label={t(`color.${value}`)} />,
    })),
  ];
  const label = t('pandemic/analysis:ask.cubes');
  return (
    <CardPicker
      tools={<Choice label={label} options={options} value={color} onChange={setColor} />}
      cards={CITIES}
      onPick={(city) => edit((position) => addCube(position, city, color ?? CITY[city].color))}
      repeats
    />
  );
}

export function Stations() {
  const { setup, t, edit } = useSetup();
  return (
    <CardPicker
      tools={<p className={styles.ask}>{t('pandemic/analysis:ask.stations')}</p>}
      cards={CITIES}
      isChosen={(city) => setup.position.stations.includes(city)}
      onPick={(city) => edit((position) => (position.stations = toggled(position.stations, city)))}
    />
  );
}
