/**
 * The sounds that a pack can give its nouns: the name in the pack, and the id of the effect. Packs
 * store these names, so none may be removed.
 */
export const NOUN_SOUNDS: Readonly<Record<string, string>> = {
  bell: 'proof:bell',
  boing: 'proof:boing',
  burn: 'proof:burn',
  chime: 'pickup',
  clank: 'block',
  click: 'proof:click',
  coin: 'pickup:coin',
  creak: 'proof:gate',
  crumble: 'proof:crumble',
  splash: 'proof:splash',
  squeak: 'proof:squeak',
  thud: 'impact',
  warble: 'proof:change',
  whoosh: 'dash',
  zap: 'proof:zap',
};
