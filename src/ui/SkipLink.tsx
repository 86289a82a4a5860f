import styles from './SkipLink.module.css';

/** Out of sight until it has the focus. It leaves the address alone, whose hash may hold a seat. */
export function SkipLink({ target, children }: { target: string; children: string }) {
  return (
    <a
      href={`#${target}`}
      className={styles.link}
      onClick={(event) => {
        event.preventDefault();
        document.getElementById(target)?.focus();
      }}
    >
      {children}
    </a>
  );
}
