import { useTranslation } from 'react-i18next';
import { countOf, facesOf, numbersOf, type Face, type Role } from '../rules';
import { FaceTile } from './art/Dice';
import styles from './Guide.module.css';

/** What each of `faces` does. One that is listed twice says so. */
export function FaceList({ faces }: { faces: readonly Face[] }) {
  const { t } = useTranslation('the-cure');
  return (
    <ul className={styles.legend}>
      {[...new Set(faces)].map((face) => (
        <li key={face}>
          <FaceTile face={face} />
          <span>
            <b>{t('guide.sides', { name: t(`face.${face}.name`), count: countOf(faces, face) })}</b>{' '}
            {t(`face.${face}.effect`)}
          </span>
        </li>
      ))}
    </ul>
  );
}

export function RoleGuide({ role }: { role: Role }) {
  const { t } = useTranslation('the-cure');
  return (
    <div className={styles.role}>
      <p>{t(`role.${role}.power`)}</p>
      <b>{t('guide.roleDice', { count: numbersOf({ role }).dice })}</b>
      <FaceList faces={facesOf(role)} />
    </div>
  );
}
