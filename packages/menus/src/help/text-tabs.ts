import { listCardIcons, SCHOOL_TIERS, SCHOOLS } from '@void-gladiator/content';
import type { ScreenBlock } from '@void-gladiator/protocol';
import type { Tab } from '@void-gladiator/ui';

export const facts = (...pairs: [label: string, value: string][]): ScreenBlock => ({
  type: 'facts',
  facts: pairs.map(([label, value]) => ({ label, value, tone: 'strong' })),
});

const topic = (name: string, text: string): ScreenBlock[] => [
  { type: 'line', text: name, tone: 'accent' },
  { type: 'text', text, tone: 'plain' },
];

export const CONTROLS_TAB: Tab = {
  label: 'Controls',
  blocks: () => [
    facts(
      ['Move', '{up} {left} {down} {right}'],
      ['Dash', '{dash}'],
      ['Special', '{special}'],
      ['Pause', '{pause}'],
    ),
    { type: 'gap' },
    { type: 'text', text: 'With auto-fire on, those are all you need.', tone: 'gold' },
    { type: 'gap' },
    facts(
      ['Fire the way you face', '{fire}'],
      ['Aim and fire', 'the arrows'],
      ['Stop, in a terminal without key releases', '{stop}'],
      ['Sound off or on', '{mute}'],
      ['In menus: choose, go back', '{special}, {dash}'],
      ['Quit, from the title or the pause menu', '{quit}'],
    ),
    { type: 'gap' },
    { type: 'text', text: 'Settings changes the keys, the arrows and the mouse.', tone: 'dim' },
  ],
};

export const FIGHT_TAB: Tab = {
  label: 'The fight',
  blocks: () => [
    ...topic('Gun', 'It finds the nearest enemy. By hand it hits harder, and further.'),
    { type: 'gap' },
    ...topic(
      'Dash and parry',
      'Nothing can touch you in a dash. Dash through shots to parry them.',
    ),
    { type: 'gap' },
    ...topic('Special', 'Kills and parries charge it. It aims itself where it does the most.'),
    { type: 'gap' },
    ...topic(
      'Favour',
      'It multiplies your score. Kills and parries raise it, idling drains it, and a hit halves it. A pleased crowd throws gifts.',
    ),
    { type: 'gap' },
    ...topic('Edicts', 'An edict makes the rest of the run harder, and pays more score.'),
    { type: 'gap' },
    ...topic('Ghosts', 'Race a run from game over, Records or its replay. A ghost harms nothing.'),
  ],
};

export const BUILDS_TAB: Tab = {
  label: 'Builds',
  blocks: () => [
    ...topic(
      'Schools',
      `You take a card after every wave. ${SCHOOL_TIERS.bonus} different cards of a school give its bonus, and ${SCHOOL_TIERS.mastery} its mastery. A run holds at most ${SCHOOL_TIERS.maxMasteries} masteries.`,
    ),
    { type: 'gap' },
    ...topic(
      'Fusions',
      'Hold two cards that fit together, and their fusion is in your next offer. If you leave it, it is soon offered again.',
    ),
    { type: 'gap' },
    ...topic(
      'Coins',
      'The crowd throws them for parries, dashes through enemies and close kills, and each wave pays some. At a pick, press {down} to buy a reroll, a banishment, a lock or a heart.',
    ),
    { type: 'gap' },
    ...topic(
      'Build and Codex',
      'In the pause menu, Build explains the cards that you hold. The Codex has every card, enemy and feat, and says how to earn what is locked.',
    ),
  ],
};

export const DAILY_TAB: Tab = {
  label: 'Daily',
  blocks: () => [
    ...topic('Tries', 'The Daily is the same run for everyone. A try counts from when it starts.'),
    { type: 'gap' },
    ...topic(
      'Streak',
      'Start each Daily on its own day (UTC) to keep your streak. Records has the calendar, and plays any earlier day.',
    ),
    { type: 'gap' },
    ...topic(
      'Share',
      'At game over, Share copies your result, with a way for a friend to play the same run.',
    ),
  ],
};

export const ICONS_TAB: Tab = {
  label: 'Icons',
  blocks: () => [
    { type: 'line', text: 'One icon on a card says what it works on', tone: 'accent' },
    ...listCardIcons().map(({ look, name, text }): ScreenBlock => ({
      type: 'paragraph',
      spans: [{ icon: look, text: `${name}: `, tone: 'strong' }, { text }],
    })),
    { type: 'gap' },
    { type: 'line', text: 'The others name its schools', tone: 'accent' },
    {
      type: 'list',
      items: Object.entries(SCHOOLS).map(([icon, { name }]) => ({ icon, text: name })),
    },
    { type: 'gap' },
    { type: 'text', text: 'Only schools count toward a bonus or a mastery.', tone: 'dim' },
  ],
};
