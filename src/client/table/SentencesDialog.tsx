import { Dialog } from '../../ui';
import prose from '../parts/Prose.module.css';

interface SentencesDialogProps {
  title: string;
  sentences: string[];
  onClose(): void;
}

/** Lines of the log, to be read in order. */
export function SentencesDialog({ sentences, ...dialog }: SentencesDialogProps) {
  return (
    <Dialog {...dialog}>
      <div className={prose.prose} tabIndex={0}>
        <ol>
          {sentences.map((sentence, index) => (
            <li key={index}>{sentence}</li>
          ))}
        </ol>
      </div>
    </Dialog>
  );
}
