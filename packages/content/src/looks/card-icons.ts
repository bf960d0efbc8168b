import type { UpgradeKind } from '../types/upgrade.ts';

export interface CardIcon {
  /** A key into `LOOKS.icons`. */
  look: string;
  /** The word shown beside the icon. */
  name: string;
  text: string;
}

const CARD_ICONS: Readonly<Record<UpgradeKind['icon'], CardIcon>> = {
  gun: { look: 'gun', name: 'Gun', text: 'changes your shots, or what their hits do' },
  dash: { look: 'dash', name: 'Dash', text: 'changes how you move, or acts as you dash' },
  parry: { look: 'parry', name: 'Parry', text: 'acts on enemy shots' },
  special: { look: 'special', name: 'Special', text: 'charges your special, or adds to it' },
  body: { look: 'body', name: 'Body', text: 'gives hearts, or guards the space around you' },
  kill: { look: 'kill', name: 'On kill', text: 'acts when you kill an enemy' },
  timer: { look: 'timer', name: 'Timed', text: 'acts by itself, again and again' },
  ally: { look: 'ally', name: 'Ally', text: 'brings something that fights for you' },
  // The look `crowd` is the Crowd school's mark.
  crowd: { look: 'favour', name: 'Favour', text: 'earns Favour, or is paid by it' },
  coin: { look: 'coin', name: 'Coins', text: 'earns coins, or makes use of them' },
};

export const getCardIcon = (icon: UpgradeKind['icon']): CardIcon => CARD_ICONS[icon];

export const listCardIcons = (): CardIcon[] => Object.values(CARD_ICONS);
