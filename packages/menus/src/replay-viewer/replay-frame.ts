import { SCHOOL_TIERS, SCHOOLS } from '@void-gladiator/content';
import type {
  Frame,
  OfferView,
  PlaybackView,
  PlayerView,
  ScreenView,
  View,
} from '@void-gladiator/protocol';

const OFFER_TITLES: Record<OfferView['kind'], string> = {
  upgrade: 'Choosing an upgrade',
  edict: 'Choosing an edict',
  encore: 'Victory',
};

const offerScreen = ({ kind, cards, selected }: OfferView): ScreenView => ({
  layout: 'panel',
  title: OFFER_TITLES[kind],
  blocks: [{ type: 'cards', cards, selected, ignoresConfirm: false }],
  hints: [],
});

/** It explains no card: the replay's rules may not be this release's. */
const pickScreen = (player: PlayerView, { cards, selected }: OfferView): ScreenView => ({
  layout: 'full',
  title: OFFER_TITLES.upgrade,
  blocks: [
    {
      type: 'pick',
      heading: {
        text: player.name === undefined ? OFFER_TITLES.upgrade : `${player.name} chooses`,
        tone: 'strong',
      },
      player,
      schoolRules: { schools: SCHOOLS, ...SCHOOL_TIERS },
      cards,
      selected,
      ignoresConfirm: false,
      notes: [],
      shownNote: 0,
      buttons: [],
      selectedButton: null,
      held: player.build.map(({ name, count }) => ({
        text: count > 1 ? `${name} ×${count}` : name,
      })),
    },
  ],
  hints: [],
});

/** A replay from before schools has the cards alone. */
function screenOf({ phase, players }: View): ScreenView | null {
  const player = players.find((each) => each.offer);
  if (phase !== 'choice' || !player?.offer) return null;
  return player.offer.kind === 'upgrade' && player.schools
    ? pickScreen(player, player.offer)
    : offerScreen(player.offer);
}

/** The Frame for one recorded View. Between waves it also shows the cards on offer. */
export function createReplayFrame(view: View, playback: PlaybackView): Frame {
  const screen = screenOf(view);
  return {
    arena: {
      view,
      localPlayer: view.players.length === 1 ? 0 : null,
      showing: screen ? 'dimmed' : 'live',
    },
    screen,
    playback,
  };
}
