import { createGetterById } from '../lookup.ts';

export interface GunDescription {
  name: string;
  text: string;
}

/** What the title says of each gladiator's gun. It is kept apart because it is not a rule. */
const GUN_DESCRIPTIONS: Readonly<Record<string, GunDescription>> = {
  secutor: { name: 'Bolt', text: 'A steady stream of single shots' },
  murmillo: { name: 'Scatter', text: 'A short fan of pellets, deadly up close' },
  retiarius: { name: 'Trident', text: 'Slow and heavy, and it pierces' },
  thraex: { name: 'Needles', text: 'Very rapid fire at short range' },
  dimachaerus: { name: 'Two Swords', text: 'Wide strokes that also cut shots' },
  bestiarius: { name: 'Sling', text: 'Feeble, but two panthers hunt for you' },
};

export const getGunDescription = createGetterById('gun', GUN_DESCRIPTIONS);
