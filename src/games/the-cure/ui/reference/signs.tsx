import { FaceTile, InfectionDie } from '../art/Dice';
import { SYMBOLS } from '../art/drawings';
import { Icon } from '../art/Icon';

export const SIGNS = {
  disease: <InfectionDie color="blue" />,
  cross: <Icon drawing={SYMBOLS.cross} size={17} />,
  biohazard: <FaceTile face="biohazard" />,
};
