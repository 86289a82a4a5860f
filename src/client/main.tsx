import '@fontsource-variable/atkinson-hyperlegible-next';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import '../ui/base.css';
import '../ui/tokens.css';
import { resumeAudioOnTap } from '../ui/sound/audio-context';
import { App } from './App';
import { loadWords } from './i18n';
import { setUpPwa } from './local/pwa';

setUpPwa();
resumeAudioOnTap();

void loadWords().then(() =>
  createRoot(document.getElementById('root')!).render(
    <StrictMode>
      <App />
    </StrictMode>,
  ),
);
