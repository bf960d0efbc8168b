/** The sounds that a pack can give its nouns: the name in the pack, and the id of the effect. */
export const NOUN_SOUNDS: Readonly<Record<string, string>> = {
  burn: 'proof:burn',
  chime: 'pickup',
  clank: 'block',
  coin: 'pickup:coin',
  creak: 'proof:gate',
  crumble: 'proof:crumble',
  splash: 'proof:splash',
  thud: 'impact',
  warble: 'proof:change',
  whoosh: 'dash',
  zap: 'arc',
};
