import type { Cue } from './cues';

/** Pitches are in hertz and times in seconds. */
interface Note {
  pitch: number;
  /** The pitch that the note slides to. */
  to?: number;
  at?: number;
  length: number;
  volume?: number;
  wave?: OscillatorType;
}

const ATTACK = 0.008;
const VOLUME = 0.16;
const SILENCE = 0.0005;

const sequence = (pitches: number[], gap: number, note: Omit<Note, 'pitch'>): Note[] =>
  pitches.map((pitch, index) => ({ ...note, pitch, at: index * gap }));

/** Good news rises. Bad news falls, as a triangle wave, which a phone can play at a low pitch. */
const NOTES: Record<Cue, Note[]> = {
  won: sequence([294, 440, 494, 740, 659, 880], 0.12, { length: 0.7 }),
  lost: sequence([370, 330, 247, 220], 0.22, { length: 0.65, wave: 'triangle' }),
  epidemic: [
    { pitch: 220, to: 196, length: 0.9, wave: 'triangle' },
    { pitch: 311, to: 277, at: 0.14, length: 0.9, wave: 'triangle' },
  ],
  outbreak: sequence([349, 294, 247], 0.08, { length: 0.3, wave: 'triangle' }),
  cure: sequence([494, 659, 740, 988], 0.09, { length: 0.55 }),
  turn: sequence([440, 659], 0.13, { length: 0.4 }),
  infect: [{ pitch: 262, to: 208, length: 0.2, wave: 'triangle' }],
  treat: [{ pitch: 523, to: 784, length: 0.18 }],
  dice: sequence([620, 470, 700, 540], 0.05, { length: 0.06, wave: 'triangle' }),
  card: [{ pitch: 880, to: 740, length: 0.1, volume: 0.11 }],
  move: [{ pitch: 392, to: 415, length: 0.11 }],
};

/** Any context will do, so that e2e/sounds.spec.ts can measure a cue without speakers. */
export function schedule(context: BaseAudioContext, cue: Cue): void {
  for (const { pitch, to = pitch, at = 0, length, volume = VOLUME, wave } of NOTES[cue]) {
    const start = context.currentTime + at;
    const end = start + length;
    const oscillator = new OscillatorNode(context, { type: wave });
    oscillator.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(to, end);
    const envelope = new GainNode(context);
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(volume, start + ATTACK)
      .exponentialRampToValueAtTime(SILENCE, end);
    oscillator.connect(envelope).connect(context.destination);
    oscillator.start(start);
    oscillator.stop(end);
  }
}
