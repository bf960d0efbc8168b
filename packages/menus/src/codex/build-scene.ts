import { EDICTS, listOpenFusions, SCHOOLS, UPGRADES } from '@void-gladiator/content';
import type {
  GalleryItem,
  OwnedUpgradeView,
  PlayerView,
  Scene,
  SchoolView,
  TextSpan,
} from '@void-gladiator/protocol';
import { findById } from '@void-gladiator/shared';
import { createTabbedScreen, type Tab } from '@void-gladiator/ui';
import { cardItem } from './card-items.ts';
import { createGalleryTab } from './gallery-tab.ts';
import { edictItem } from './modifier-items.ts';
import { schoolItem } from './school-items.ts';

function progressBadge(school: SchoolView | undefined): TextSpan {
  if (!school) return { text: '0', tone: 'dim' };
  const { count, tier, nextAt } = school;
  if (tier === 'mastery') return { text: 'mastered', tone: 'gold' };
  return { text: nextAt === null ? `${count}` : `${count} of ${nextAt}`, tone: 'plain' };
}

const listSchools = ({ schools = [] }: PlayerView): GalleryItem[] =>
  Object.keys(SCHOOLS).map((id) => {
    const held = schools.find((school) => school.id === id);
    return { ...schoolItem(id, held?.tier), badge: progressBadge(held) };
  });

/** A guest's cards are named by the host, so one may be unknown here. */
const listCards = (build: readonly OwnedUpgradeView[]): GalleryItem[] =>
  build.flatMap(({ id = '', count }) => {
    const card = findById(UPGRADES, id);
    return card
      ? [
          {
            ...cardItem(id),
            summary: card.text,
            badge: { text: count > 1 ? `×${count}` : '', tone: 'accent' },
          },
        ]
      : [];
  });

const listUntakenFusions = ({ build, banished = [] }: PlayerView): GalleryItem[] =>
  listOpenFusions(
    build.map(({ id = '' }) => id),
    banished,
  ).map((id) => {
    const item = cardItem(id);
    const note: TextSpan = { text: 'Not taken yet. It comes up often in offers.', tone: 'gold' };
    return {
      ...item,
      badge: { text: 'open', tone: 'gold' },
      description: [[note], ...item.description],
    };
  });

/** Explains a player's cards and schools, and the edicts in force. An empty page is left out. */
export function createBuildScene(player: PlayerView, edictNames: readonly string[]): Scene {
  const tabsOf = (label: string, items: GalleryItem[]): Tab[] =>
    items.length > 0 ? [createGalleryTab(label, items)] : [];
  const edicts = Object.values(EDICTS).filter(({ words }) => edictNames.includes(words));
  const schools = createGalleryTab('Schools', listSchools(player));
  const [cards] = tabsOf('Cards', [...listUntakenFusions(player), ...listCards(player.build)]);
  const rest = tabsOf('Edicts', edicts.map(edictItem));
  return createTabbedScreen(
    'Your build',
    cards ? [cards, schools, ...rest] : [schools, ...rest],
    'large_page',
  );
}
