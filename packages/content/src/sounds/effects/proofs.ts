// The sounds of Proofs. Their pitches are in F Lydian, like its music.
import type { Sounds } from '@void-gladiator/protocol';
import {
  brass,
  chime,
  delayed,
  event,
  feedback,
  HZ,
  noise,
  saw,
  sequence,
  sine,
  thud,
  triangle,
  whoosh,
} from '../tone-builders.ts';

export const PROOF_EFFECTS: Sounds['effects'] = {
  'proof:step': {
    ...feedback(triangle([HZ.F4, HZ.C4], 60, 0.15), noise(1100, 25, 0.04)),
    pitchSpread: 0.05,
  },
  'proof:push': {
    ...feedback(triangle([HZ.F3, 120], 130, 0.2), whoosh([380, 620], 140, 0.1)),
    pitchSpread: 0.04,
  },
  'proof:wait': feedback(sine(HZ.C4, 45, 0.08)),
  'proof:bump': feedback(thud(140, 110, 0.2)),
  'proof:undo': feedback(triangle([HZ.C4, HZ.G4], 85, 0.12, { attackMs: 55 })),
  'proof:restart': feedback(
    sequence([HZ.C5, HZ.A4, HZ.F4, HZ.C4], 45, (hz) => triangle(hz, 110, 0.13)),
  ),
  'proof:rule-formed': event(sequence([HZ.C5, HZ.G5, HZ.C6], 65, (hz) => chime(hz, 520, 0.14))),
  'proof:rule-broken': event(
    noise(1900, 45, 0.09),
    sequence([HZ.B4, HZ.F4], 90, (hz) => triangle([hz, hz * 0.94], 280, 0.17)),
  ),
  'proof:change': feedback(sine([HZ.G4, HZ.G5], 240, 0.13, { vibrato: { hz: 24, depth: 0.06 } })),
  'proof:splash': feedback(
    sine([240, 720], 110, 0.15),
    delayed(50, [noise([1800, 700], 340, 0.08)]),
  ),
  'proof:burn': feedback(whoosh([600, 2600], 420, 0.1)),
  'proof:slay': feedback(noise([1700, 400], 160, 0.14), thud(190, 180, 0.16)),
  'proof:crumble': feedback(sequence([1300, 900, 620], 45, (hz) => noise(hz, 70, 0.1, { q: 3 }))),
  'proof:gate': feedback(
    sequence([HZ.D3, HZ.A3], 75, (hz) => saw(hz, 90, 0.16, { brightness: [7, 2] })),
  ),
  'proof:unlock': feedback(
    sequence([2400, 1500], 55, (hz) => noise(hz, 30, 0.16, { q: 5 })),
    delayed(
      110,
      sequence([HZ.G5, HZ.D6], 60, (hz) => chime(hz, 320, 0.1)),
    ),
  ),
  'proof:vanish': feedback(sine([HZ.C6, HZ.C4], 200, 0.11), whoosh([2400, 500], 220, 0.07)),
  'proof:appear': feedback(
    delayed(120, [sine([HZ.C5, HZ.A5], 70, 0.14), triangle(HZ.A5, 160, 0.06)]),
  ),
  'proof:teleport': feedback(
    sine([HZ.F4, HZ.E6], 130, 0.1, { vibrato: { hz: 45, depth: 0.12 } }),
    delayed(110, [sine([HZ.E6, HZ.C5], 170, 0.09, { vibrato: { hz: 45, depth: 0.12 } })]),
  ),
  'proof:slide': feedback(whoosh([1500, 3200], 260, 0.06)),
  // These five are only for a pack's nouns.
  'proof:bell': feedback(chime(HZ.A5, 900, 0.1), sine(HZ.A5 * 2.4, 400, 0.03)),
  'proof:boing': feedback(
    triangle([HZ.F3, HZ.F4], 300, 0.18, { vibrato: { hz: 18, depth: 0.14 } }),
  ),
  'proof:click': feedback(noise(2800, 22, 0.2, { q: 4 }), sine(HZ.C6, 20, 0.06)),
  'proof:squeak': feedback(sequence([HZ.C6, HZ.E6], 80, (hz) => sine([hz, hz * 1.4], 70, 0.08))),
  'proof:zap': feedback(saw([HZ.A5, HZ.A3], 150, 0.12, { tremolo: { hz: 60, depth: 1 } })),
  'proof:death': event(
    delayed(
      120,
      sequence([HZ.E4, HZ.C4, HZ.A3], 150, (hz) => triangle(hz, 520, 0.18)),
    ),
  ),
  'proof:win': event(
    sequence([HZ.F4, HZ.A4, HZ.C5, HZ.E5, HZ.G5], 85, (hz) => chime(hz, 650, 0.12)),
    delayed(
      470,
      [HZ.F5, HZ.A5, HZ.C6].flatMap((hz) => chime(hz, 1500, 0.085)),
    ),
  ),
  'proof:world': event(
    sequence([HZ.C4, HZ.F4, HZ.A4, HZ.G4, HZ.B4, HZ.D5], 130, (hz) => brass(hz, 170, 0.11)),
    delayed(
      800,
      [HZ.F4, HZ.A4, HZ.C5].map((hz) => brass(hz, 1000, 0.065)),
    ),
    delayed(
      900,
      sequence([HZ.F5, HZ.A5, HZ.C6, HZ.E6], 110, (hz) => chime(hz, 900, 0.06)),
    ),
  ),
};
