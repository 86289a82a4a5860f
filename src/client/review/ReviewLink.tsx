// End screens import this, so it must import nothing of the viewer.
import { ChartLine } from 'lucide-react';
import { Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import styles from './ReviewLink.module.css';

interface ReviewLinkProps {
  source: 'table' | 'local';
  id: string;
}

export const reviewPath = ({ source, id }: ReviewLinkProps) =>
  `/review/${source}/${encodeURIComponent(id)}`;

function Invitation(props: ReviewLinkProps) {
  const { t } = useTranslation('review');
  return (
    <Link href={reviewPath(props)} className={styles.link}>
      <ChartLine size={18} aria-hidden />
      {t('link')}
    </Link>
  );
}

/** With its own `Suspense`, so that the board stays in sight while these words load. */
export const ReviewLink = (props: ReviewLinkProps) => (
  <Suspense>
    <Invitation {...props} />
  </Suspense>
);
