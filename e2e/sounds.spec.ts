import { buildSync } from 'esbuild';
import { CUES } from '../src/ui/sound/cues';
import { expect, test } from './helpers';

const [synth] = buildSync({
  entryPoints: ['src/ui/sound/synth.ts'],
  bundle: true,
  globalName: 'synth',
  write: false,
}).outputFiles;

/** Runs in the browser: renders the cues together, without speakers, and measures the result. */
async function measure(cues: readonly string[]) {
  const rate = 44_100;
  const context = new OfflineAudioContext(1, 3 * rate, rate);
  for (const cue of cues) window['synth'].schedule(context, cue);
  const samples = (await context.startRendering()).getChannelData(0);
  const firstTenth = samples.slice(0, rate / 10);
  return {
    peak: samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0),
    loudness: Math.sqrt(firstTenth.reduce((sum, x) => sum + x * x, 0) / firstTenth.length),
    seconds: samples.findLastIndex((sample) => sample !== 0) / rate,
  };
}

const decibels = (level: number) => 20 * Math.log10(level);

test('every sound is audible, short, and far from clipping', async ({ page }) => {
  await page.addScriptTag({ content: synth.text });
  for (const cue of CUES) {
    const { peak, loudness, seconds } = await page.evaluate(measure, [cue]);
    expect(decibels(loudness), `loudness of ${cue}`).toBeGreaterThan(-36);
    expect(decibels(peak), `peak of ${cue}`).toBeLessThan(-9);
    expect(seconds, `length of ${cue}`).toBeLessThan(1.5);
  }
  const overlap = await page.evaluate(measure, ['epidemic', 'outbreak', 'infect', 'turn', 'lost']);
  expect(overlap.peak).toBeLessThan(1);
});
