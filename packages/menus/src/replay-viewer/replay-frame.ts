import type { Frame, OfferView, PlaybackView, ScreenView, View } from '@void-gladiator/protocol';

const OFFER_TITLES: Record<OfferView['kind'], string> = {
  upgrade: 'Choosing an upgrade',
  edict: 'Choosing an edict',
  encore: 'Victory',
};

const offerScreen = ({ kind, cards, selected }: OfferView): ScreenView => ({
  layout: 'panel',
  title: OFFER_TITLES[kind],
  blocks: [{ type: 'cards', cards, selected, locked: false }],
  hints: [],
});

/** The Frame for one recorded View. Between waves it also shows the cards on offer. */
export function createReplayFrame(view: View, playback: PlaybackView): Frame {
  const offer = view.phase === 'choice' && view.players.find((each) => each.offer)?.offer;
  return {
    arena: {
      view,
      localPlayer: view.players.length === 1 ? 0 : null,
      showing: offer ? 'dimmed' : 'live',
    },
    screen: offer ? offerScreen(offer) : null,
    playback,
  };
}
