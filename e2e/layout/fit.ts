import { expect, test, type Page } from '@playwright/test';
import { findFaults } from './faults';

export const SIZES = {
  phone: { width: 360, height: 640, touch: true },
  sideways: { width: 740, height: 360, touch: true },
  tablet: { width: 768, height: 1024, touch: true },
  /** The narrowest window that has a side column. */
  narrow: { width: 900, height: 640, touch: true },
  laptop: { width: 1280, height: 800, touch: false },
  television: { width: 1920, height: 1080, touch: false },
};

type Size = keyof typeof SIZES;

/** A change of language is most of a check's cost, so sizes with more room try only the longest. */
const languagesAt = (size: Size) => (size === 'phone' ? ['en', 'da', 'nl', 'de'] : ['de']);

interface Wishes {
  sizes?: Size[];
  /** A selector of what must show without scrolling, in a window at least 640 pixels high. */
  inSight?: string;
}

async function speak(language: string) {
  localStorage['cordon.v1.preference.language'] = JSON.stringify(language);
  dispatchEvent(new StorageEvent('storage'));
  while (document.documentElement.lang !== language) await new Promise((go) => setTimeout(go));
  await new Promise(requestAnimationFrame);
  await document.fonts.ready;
}

/** What lets clicks through can still hide things. */
function catchAllPointers() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('* { pointer-events: auto !important }');
  document.adoptedStyleSheets.push(sheet);
}

/**
 * Checks the page as it stands at each size, and keeps a picture of the first sight of each fault.
 * It leaves the page in English, at the last size.
 */
export async function expectFit(page: Page, name: string, wishes: Wishes = {}): Promise<void> {
  const { sizes = ['phone', 'sideways', 'tablet', 'narrow', 'laptop'], inSight } = wishes;
  const devTools = await page.context().newCDPSession(page);
  // Neither the pointer nor the focus may hold a tooltip open.
  await page.mouse.move(0, 0);
  await page.evaluate(() => (document.activeElement as HTMLElement).blur());
  await page.evaluate(catchAllPointers);

  let spoken = 'en';
  const places = new Map<string, string[]>();
  for (const size of sizes) {
    const { touch, ...viewport } = SIZES[size];
    await devTools.send('Emulation.setTouchEmulationEnabled', { enabled: touch });
    await page.setViewportSize(viewport);
    // Scripts learn of a new size one frame after the style sheets.
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const languages = languagesAt(size);
    // Starting with the language on show saves a change.
    for (const language of languages.toSorted((a, b) => +(b === spoken) - +(a === spoken))) {
      await page.evaluate(speak, (spoken = language));
      const faults = await page.evaluate(findFaults, viewport.height < 640 ? undefined : inSight);
      if (faults.some((fault) => !places.has(fault)))
        await page.screenshot({ path: test.info().outputPath(`${name}-${size}-${language}.png`) });
      for (const fault of faults)
        places.set(fault, [...(places.get(fault) ?? []), `${size} ${language}`]);
    }
  }
  await page.evaluate(() => void document.adoptedStyleSheets.pop());
  await page.evaluate(speak, 'en');
  await devTools.detach();
  const found = [...places].map(([fault, where]) => `${fault}: ${where.join(', ')}`);
  expect.soft(found, name).toEqual([]);
}
